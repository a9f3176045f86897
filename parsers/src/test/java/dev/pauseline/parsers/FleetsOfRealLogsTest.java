package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.fleet.EndToEnd;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.Member;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fleets are runs of Ailments, started at once. What is expected follows from what each was made to do. */
class FleetsOfRealLogsTest {
    private static final Fleet ENDINGS = fleet("endings.tar.gz");

    private static Fleet fleet(String name) {
        try {
            return Fleet.of(GcLogs.read(Path.of("src/test/resources/fleet", name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> outliers(Fleet fleet) {
        return fleet.members().stream()
                .filter(member -> fleet.outlierReason(member).isPresent())
                .map(Member::name)
                .toList();
    }

    /** A log of two runs got SIGKILL and then a run that exited. 8-dump got a thread dump and then SIGKILL. */
    @ParameterizedTest
    @CsvSource({
        "11-g1, abrupt exit",
        "17-G1-notags, abrupt exit",
        "17-Z-notags, abrupt exit",
        "25-Serial, abrupt exit",
        "25-Shenandoah, abrupt exit",
        "25-Z, abrupt exit",
        "8-details, abrupt exit",
        "17-plain, ? ?",
        "17-listed, ? ?",
        "8-dump, ?",
        "oom, outOfMemory"
    })
    void anEndingIsToldOnlyByLoggingThatShowsIt(String log, String endings) {
        Member member = ENDINGS.members().stream()
                .filter(each -> each.name().equals(log + ".log"))
                .findFirst()
                .orElseThrow();

        assertThat(member.runs())
                .map(run -> run.ending().map(Ending::id).orElse("?"))
                .containsExactly(endings.split(" ", -1));
    }

    @Test
    void theLeakingPodAloneStandsOut() {
        Fleet fleet = fleet("leaking-pod.tar.gz");

        assertThat(outliers(fleet)).containsExactly("shop-6e0f6.log");
        assertThat(fleet.outlierReason(fleet.members().get(0)).orElseThrow()).contains("live data grows");
        assertThat(fleet.sharedTroubles()).isEmpty();
    }

    @Test
    void troubleInEveryPodIsFleetWide() {
        Fleet fleet = fleet("humongous-everywhere.tar.gz");

        assertThat(outliers(fleet)).isEmpty();
        assertThat(fleet.sharedTroubles()).singleElement().satisfies(trouble -> {
            assertThat(trouble.members()).hasSize(4);
            assertThat(trouble.cause().id()).isEqualTo("humongous-pressure");
            assertThat(trouble.onset()).isPresent();
        });
    }

    @Test
    void podsWithUpToFiveTimesTheLiveDataAreNoOutliers() {
        Fleet fleet = fleet("uneven-load.tar.gz");

        assertThat(fleet.hasPeers()).isTrue();
        assertThat(outliers(fleet)).isEmpty();
    }

    @Test
    void aSickServiceAmongOthersComesFirstButIsNotHeldAgainstThem() {
        Fleet fleet = fleet("unrelated.tar.gz");

        assertThat(fleet.members().get(0).name()).isEqualTo("search.log");
        assertThat(outliers(fleet)).isEmpty();
    }

    @Test
    void aCrashLoopLiesEndToEndOnTheClock() {
        Member member = fleet("killed-and-restarted.log.gz").members().get(0);
        Timeline joined = EndToEnd.of(member).orElseThrow().timeline();

        assertThat(member.crashLoop().orElseThrow().runs()).hasSize(3);
        assertThat(joined.pauses().size()).isEqualTo(20 + 17 + 20 + 9);
        assertThat(joined.coverage().gaps()).hasSize(3);
        // From 16:07:40.601 to 16:07:54.773.
        assertThat(joined.span().length()).isBetween(14.17, 14.175);
    }
}
