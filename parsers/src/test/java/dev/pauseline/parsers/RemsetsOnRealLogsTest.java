package dev.pauseline.parsers;

import static dev.pauseline.model.series.RemsetField.AFTER_GC;
import static dev.pauseline.model.series.RemsetField.BEFORE_GC;
import static dev.pauseline.model.series.RemsetField.Measure.OCCUPIED_CARDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.RemsetWork.Pause;
import dev.pauseline.model.stats.Remsets;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected figures are sums over the lines of the logs. */
class RemsetsOnRealLogsTest {
    private static RunStatistics whole(String name) throws IOException {
        Timeline timeline = GcLogs.read(TestLogs.path(name)).get(0);
        return new RunStatistics(timeline, timeline.span());
    }

    @ParameterizedTest
    @CsvSource({
        "old-jdk8, 203.2, 35.9, NaN, NaN",
        "old-jdk17, 8.1, 76.7, 78078, 27103",
        "humongous-jdk25, 8.03, 256.11, 976743, 976806"
    })
    void theWorkOfEachPauseIsRead(String log, double mergeMs, double scanMs, Double scanned, Double pending)
            throws IOException {
        Remsets remsets = whole("../cases/answers/remset-" + log).remsets();

        assertThat(remsets.pauses()).hasSize(19);
        assertThat(1000 * remsets.perPause(Pause::mergeSeconds).total()).isCloseTo(mergeMs, within(1e-6));
        assertThat(1000 * remsets.perPause(Pause::scanSeconds).total()).isCloseTo(scanMs, within(1e-6));
        assertThat((Double) remsets.perPause(Pause::scannedCards).total()).isEqualTo(scanned);
        assertThat((Double) remsets.perPause(Pause::pendingCards).total()).isEqualTo(pending);
    }

    @Test
    void summariesFromBeforeAndAfterACollectionAreKeptApart() throws IOException {
        Remsets remsets = whole("../cases/answers/remset-old-jdk17").remsets();

        assertThat(remsets.held(BEFORE_GC, RegionType.YOUNG, OCCUPIED_CARDS).mean())
                .isEqualTo(673);
        assertThat(remsets.held(AFTER_GC, RegionType.YOUNG, OCCUPIED_CARDS).mean())
                .isZero();
        assertThat(remsets.held(BEFORE_GC, OCCUPIED_CARDS).total()).isEqualTo(6730 + 812_809);
        assertThat(remsets.held(AFTER_GC, OCCUPIED_CARDS).total()).isEqualTo(794_914);
    }
}
