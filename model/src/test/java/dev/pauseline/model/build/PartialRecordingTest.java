package dev.pauseline.model.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Runs;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;

class PartialRecordingTest {
    /** ZGC's log of the tag "gc" alone shows no pause. Ten recorded seconds say nothing of its other ninety. */
    @Test
    void aShortRecordingDoesNotVouchForThePausesOfALongLog() {
        TimelineBuilder log = between(Format.UNIFIED_LOG, 0, 100);
        log.coverage().pauses(Coverage.Pauses.NONE);
        for (int time = 5; time < 100; time += 10) {
            log.add(Runs.withHeap(Runs.pause(EventKind.CYCLE, "Allocation Rate", time, 1), 900, 100));
        }

        assertThat(Join.of(log.build(), between(Format.JFR, 40, 50).build(), 0)
                        .coverage()
                        .hasEachPause())
                .isFalse();
        assertThat(Join.of(log.build(), between(Format.JFR, 2, 100).build(), 0)
                        .coverage()
                        .hasEachPause())
                .isTrue();
    }

    private static TimelineBuilder between(Format format, double from, double to) {
        TimelineBuilder run = new TimelineBuilder("run", format);
        run.stamp(from);
        run.stamp(to);
        return run;
    }
}
