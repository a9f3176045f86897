package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Conclusion.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The logs are draws of ComparisonTrials, from a machine so busy that the pauses of one build differ threefold. The name
 * says what was changed: the allocation doubled, or the heap halved.
 */
class ComparisonsOfRealLogsTest {
    private static final Path PAIRS = Path.of("src/test/resources/pairs");

    private static Timeline read(String name) throws IOException {
        return GcLogs.read(PAIRS.resolve(name + ".log.gz")).get(0);
    }

    private static Outcome outcome(Timeline base, Timeline other) {
        return outcome(base, base.span(), other, other.span());
    }

    private static Outcome outcome(Timeline base, TimeRange baseRange, Timeline other, TimeRange otherRange) {
        return Comparison.of(base, baseRange, other, otherRange).conclusion().outcome();
    }

    @ParameterizedTest
    @ValueSource(strings = {"g1-heap", "parallel-allocation", "serial-server-heap", "shenandoah-allocation", "z-heap"})
    void theSameBuildIsNotJudgedDifferentAndTheChangedOneIsWorse(String draw) throws IOException {
        Timeline base = read(draw + "-base");

        assertThat(outcome(base, base)).isEqualTo(Outcome.SAME);
        assertThat(outcome(base, read(draw + "-again"))).isIn(Outcome.SAME, Outcome.UNKNOWN);
        assertThat(outcome(base, read(draw + "-changed"))).isEqualTo(Outcome.WORSE);
    }

    @Test
    void aLogOfZgcWithoutItsPausesCanBeWorseButNotTheSame() throws IOException {
        Timeline base = read("z-plain-heap-base");

        assertThat(outcome(base, read("z-plain-heap-changed"))).isEqualTo(Outcome.WORSE);
        assertThat(outcome(base, base)).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void noStretchDiffersFromItselfAndSwappingTheSidesMirrorsTheOutcome() throws IOException {
        List<Timeline> runs = new ArrayList<>();
        for (Path folder : List.of(PAIRS, PAIRS.resolve("../cases/verdicts"))) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path log : files.filter(file -> file.toString().contains(".log"))
                        .sorted()
                        .toList()) {
                    runs.addAll(GcLogs.read(log));
                }
            }
        }
        Random dice = new Random(1);
        for (int draw = 0; draw < 300; draw++) {
            Timeline one = runs.get(dice.nextInt(runs.size()));
            Timeline two = runs.get(dice.nextInt(runs.size()));
            TimeRange ofOne = stretchOf(one, dice);
            TimeRange ofTwo = stretchOf(two, dice);
            Outcome forth = outcome(one, ofOne, two, ofTwo);

            assertThat(outcome(one, ofOne, one, ofOne)).as("draw %d", draw).isIn(Outcome.SAME, Outcome.UNKNOWN);
            assertThat(outcome(two, ofTwo, one, ofOne))
                    .as("draw %d", draw)
                    .isEqualTo(
                            forth == Outcome.BETTER ? Outcome.WORSE : forth == Outcome.WORSE ? Outcome.BETTER : forth);
        }
    }

    private static TimeRange stretchOf(Timeline run, Random dice) {
        TimeRange span = run.span();
        double from = span.from() + dice.nextDouble() * span.length();
        return dice.nextBoolean() ? span : new TimeRange(from, from + dice.nextDouble() * span.length());
    }
}
