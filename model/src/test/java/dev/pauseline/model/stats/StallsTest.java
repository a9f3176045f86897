package dev.pauseline.model.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Runs;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.series.StallField;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StallsTest {
    private static void stall(TimelineBuilder run, double end, double seconds) {
        run.coverage().showsStalls();
        run.add(end, new Sample<>(StallField.class).set(StallField.SECONDS, seconds));
    }

    @Test
    void theTimeStalledIsThatInWhichAnyThreadWaited() {
        Random random = new Random(12);
        for (int trial = 0; trial < 200; trial++) {
            TimelineBuilder run = Runs.of(Collector.Z, 100);
            BitSet waiting = new BitSet();
            for (int end = 10; end < 100; end += random.nextInt(12)) {
                int seconds = 1 + random.nextInt(10);
                stall(run, end, seconds);
                waiting.set(end - seconds, end);
            }
            int from = random.nextInt(50);
            int to = from + random.nextInt(50);

            assertThat(new Stalls(run.build()).secondsWithin(new TimeRange(from, to)))
                    .isEqualTo(waiting.get(from, to).cardinality());
        }
    }

    @Test
    void oneBadMinuteOfADayIsFound() {
        TimelineBuilder run = Runs.of(Collector.SHENANDOAH, 86_400);
        run.coverage().showsStalls();
        for (int end = 5000; end < 5060; end += 10) {
            run.add(end, new Sample<>(StallField.class).set(StallField.PACED_SECONDS, 3));
        }
        Timeline day = run.build();

        assertThat(new Stalls(day).worstPercent(day.span(), 60)).isEqualTo(30);
        assertThat(Rules.check(day).find("collector-outrun").orElseThrow().severity())
                .isEqualTo(Severity.CRITICAL);
    }

    @Test
    void aSourceThatOmitsStallsHasNoShareOfThem() {
        Timeline run = Runs.of(Collector.SHENANDOAH, 100).build();

        assertThat(new Stalls(run).percent(run.span())).isEmpty();
    }
}
