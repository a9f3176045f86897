package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictTest {
    private static final Path CASES = Run.RESOURCES.resolve("cases");

    @TempDir
    Path folder;

    /** Its thread was paced for seconds, and stopped for 44 ms. */
    @Test
    void pacingThatOutweighsThePausesIsWhatTheVerdictTells() throws Exception {
        Map<String, Object> json = Run.of("summary", "--json", CASES.resolve("figures/shenandoah-paced.log.gz"))
                .json();

        assertThat((String) json.get("/runs/0/verdict")).contains("held threads up");
        assertThat((Double) json.get("/runs/0/incidents/0/range/toSeconds")
                        - (Double) json.get("/runs/0/incidents/0/range/fromSeconds"))
                .isGreaterThan(2);
    }

    @Test
    void aLargerHeapDividesTheCollectionsAndGivesARangeOfCost() throws Exception {
        String log = CASES.resolve("diagnosis/healthy.log.gz").toString();
        Map<String, Object> now = Run.of("summary", "--json", log).json();
        long twice = 2 * ((Double) now.get("/runs/0/jvm/maxHeapBytes")).longValue();
        double paused = (Double) now.get("/runs/0/pauses/totalMs");

        Map<String, Object> tried =
                Run.of("summary", "--json", "--heap", (twice >> 20) + "m", log).json();

        assertThat(tried)
                .containsEntry(
                        "/runs/0/sizing/trial/collections", Math.ceil((Double) now.get("/runs/0/pauses/count") / 2));
        assertThat((Double) tried.get("/runs/0/sizing/trial/leastPausedMs"))
                .isCloseTo(0.375 * paused, Offset.offset(0.01));
        assertThat((Double) tried.get("/runs/0/sizing/trial/mostPausedMs"))
                .isCloseTo(1.25 * paused, Offset.offset(0.01));
    }

    @Test
    void aHeapBelowTheLiveDataGetsAWarningAndNoForecast() {
        Run run = Run.of("summary", "--heap", "32m", CASES.resolve("diagnosis/tight.log.gz"));

        assertThat(run.out().replaceAll("\\s+", " "))
                .contains("not fit", "cannot predict a smaller heap")
                .doesNotContain("Expect about");
    }

    @Test
    void aPictureHasTheVerdictOnlyIfAskedFor() throws Exception {
        Path log = CASES.resolve("diagnosis/giants.log.gz");
        Run.of("export", log, "-o", folder.resolve("plain.svg"));
        Run.of("export", log, "-o", folder.resolve("told.svg"), "--verdict");

        assertThat(Files.readString(folder.resolve("plain.svg")))
                .contains("<svg")
                .doesNotContain("Humongous objects filled");
        assertThat(Files.readString(folder.resolve("told.svg"))).contains("Humongous objects filled");
    }

    /** The log lacks 520 collections, which are 5,205 of its 7,200 seconds and include those from 2,000 to 3,000. */
    @Test
    void timeThatIsMissingIsNotCalledFine() throws Exception {
        Path log = CASES.resolve("figures/gap.log");
        assertThat(verdict(log)).contains("72% of the time is missing").doesNotContain("Nothing wrong");
        assertThat(verdict(log, "--from", "2000", "--to", "3000"))
                .startsWith("Too little to judge")
                .contains("stretch of time");
        assertThat(verdict(log, "--to", "500")).startsWith("Nothing wrong");
    }

    private static String verdict(Object... args) throws Exception {
        return (String) Run.of(Stream.concat(Stream.of("summary", "--json"), Stream.of(args))
                        .toArray())
                .json()
                .get("/runs/0/verdict");
    }

    /** Serial with -Xms8m -Xmx2g and -Xlog:gc: the heap had grown to 323 MB, and had room for five more minutes of the leak. */
    @Test
    void aHeapWhoseMaximumIsUnknownIsNotSaidToBeFullSoon() {
        assertThat(summary(Run.log("findings/serial-leak-growing-heap")))
                .contains("if the heap cannot grow", "may be allowed more than the 323 MB");
        assertThat(summary(CASES.resolve("diagnosis/leak.log.gz")))
                .contains("at that rate")
                .doesNotContain("cannot grow");
    }

    /** Its live data is 2 MB. */
    @Test
    void theSmallestRangeIsNotCalledTwiceTheLiveData() {
        assertThat(summary(Run.log("findings/zgc-healthy"))).contains("32 MB to 64 MB", "starts at the smallest heap");
    }

    private static String summary(Object log) {
        return Run.of("summary", log).out().replaceAll("\\s+", " ");
    }

    /** The workload kept 100 MB alive in a heap of 256 MB, and made garbage as fast as it could. */
    @Test
    void aFloodOfGarbageIsNotBlamedOnLiveData() throws Exception {
        for (String kind : List.of("log", "jfr")) {
            assertThat(verdict(Run.RESOURCES.resolve("allocation/jdk17-shenandoah-flood." + kind + ".gz")))
                    .containsAnyOf("fell behind", "ran out of free memory")
                    .doesNotContain("Live data");
        }
    }

    @Test
    void aHeapThatRisesWithRoomLeftGetsNoPlainAllClear() throws Exception {
        // After collections, run 2 goes from 21 MB to 53 MB of 96 MB, and run 4 stays under 26 MB.
        Path log = Run.RESOURCES.resolve("fleet/killed-and-restarted.log.gz");

        assertThat(verdict(log, "--run", "2")).contains("a leak is not ruled out");
        assertThat(verdict(log, "--run", "4")).startsWith("Nothing wrong with the heap.");
    }
}
