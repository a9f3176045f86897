package dev.pauseline.parsers.formats.unified;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Lines of JDK 25, given the wordings that HotSpot's source has since. */
class LaterJdksTest {
    private static final String REMSETS = Logs.text("jdk25-g1-remset");

    @Test
    void parallelStatesItsThresholdWithoutADesiredSize() throws IOException {
        String log = """
[0.200s][info ][gc,start] GC(0) Pause Young (Allocation Failure)
[0.202s][debug][gc,age  ] GC(0) New threshold 7 (max threshold 15)
[0.202s][info ][gc      ] GC(0) Pause Young (Allocation Failure) 16M->2M(61M) 2.000ms
""";

        Samples<TenuringField> tables = Logs.plainRun(log).samples(TenuringField.class);

        assertThat(tables.get(TenuringField.THRESHOLD, 0)).isEqualTo(7);
        assertThat(tables.get(TenuringField.MAX_THRESHOLD, 0)).isEqualTo(15);
        assertThat(tables.get(TenuringField.DESIRED_SURVIVOR_BYTES, 0)).isNaN();
    }

    @Test
    void theControlThreadCountsAmongTheRefinementThreads() throws IOException {
        String log = REMSETS.replaceAll(
                "(?m)^(.*?) Concurrent refinement threads times \\(s\\)\n.*\n",
                "$1 Concurrent refinement threads times (s)\n$1 Control  0.01 Workers\n$1          0.12     0.08\n");

        Samples<RemsetField> summaries = Logs.plainRun(log).samples(RemsetField.class);

        assertThat(summaries.get(RemsetField.REFINEMENT_SECONDS, summaries.size() - 1))
                .isCloseTo(0.21, within(1e-9));
    }

    @Test
    void theRenamedListsOfASummaryHoldTheSameFigures() throws IOException {
        Samples<RemsetField> before = Logs.plainRun(REMSETS).samples(RemsetField.class);
        Timeline run =
                Logs.plainRun(REMSETS.replace("Total per region rem sets sizes", "Total card set group memory usage")
                        .replace("occupied cards represented.", "occupied cards.")
                        .replace("Total heap region code root sets sizes", "Total heap region rem set sizes")
                        .replace("Current rem set statistics", "Current heap region remembered set statistics"));
        Samples<RemsetField> after = run.samples(RemsetField.class);

        assertThat(after.size()).isPositive().isEqualTo(before.size());
        for (RemsetField field : RemsetField.values()) {
            assertThat(Double.valueOf(after.get(field, 3)))
                    .as("%s", field)
                    .isEqualTo(Double.valueOf(before.get(field, 3)));
        }
    }

    @Test
    void withoutItsPacerShenandoahHoldsNoThreadUpUnlessAnAllocationFails() throws IOException {
        String log = """
                [0.005s][info][gc] Using Shenandoah
                [0.006s][info][gc,init] Version: 26+35 (release)
                [0.300s][info][gc] GC(0) Pause Init Mark (unload classes) 0.050ms
                """;
        String failure = "[0.400s][info][gc] GC(1) Pause Degenerated GC (Mark) 60M->20M(64M) 12.000ms\n";

        assertThat(omitsStalls(log)).isFalse();
        assertThat(omitsStalls(log + failure)).isTrue();
        assertThat(omitsStalls(log.replace("26+35", "25+36"))).isTrue();
    }

    private static boolean omitsStalls(String log) throws IOException {
        return Logs.plainRun(log).coverage().has(Coverage.Caveat.STALLS_OMITTED);
    }
}
