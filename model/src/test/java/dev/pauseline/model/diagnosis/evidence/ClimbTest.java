package dev.pauseline.model.diagnosis.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClimbTest {
    /** A reading each second. */
    private static Climb climb(double... bytes) {
        return Climb.through(IntStream.range(0, bytes.length)
                .mapToObj(i -> new LiveReading(
                        100 + i, i, bytes[i], bytes[i], 1000, false, LiveReading.Source.FULL_COLLECTION))
                .toList());
    }

    @Test
    void aPassingBurstDoesNotLiftThePartThatItLiesIn() {
        assertThat(Climb.thinned(climb(10, 90, 11, 12, 90, 90, 13).readings(), 3))
                .extracting(LiveReading::bytes)
                .containsExactly(10.0, 11.0, 13.0);
    }

    @Test
    void theRiseMustReachTheGarbageThatMayBeLeft() {
        assertThat(climb(100, 125, 150).risesBy(50)).isTrue();
        assertThat(climb(100, 125, 150).risesBy(51)).isFalse();
    }

    /** The line through these rises by 100, and a bump b in the middle scatters them by 0.816 b. */
    @ParameterizedTest
    @CsvSource({"40, true", "41, false"})
    void theRiseMustBeThreeTimesTheScatter(double bump, boolean rises) {
        assertThat(climb(100, 150 + bump, 200).risesBy(20)).isEqualTo(rises);
    }

    @ParameterizedTest
    @CsvSource({"150, true", "151, false"})
    void aRiseThatQuickensFitsNoLineAndCountsByItsLastStep(double slack, boolean rises) {
        assertThat(climb(100, 100, 100, 100, 100, 100, 250, 400).risesBy(slack)).isEqualTo(rises);
    }

    @Test
    void itIsSteadyIfItsSlopeIsSureOrEachStepIsClear() {
        assertThat(climb(100, 110, 120, 130).isSteady(50)).isTrue();
        assertThat(climb(100, 150, 400).isSteady(50)).isTrue();
        assertThat(climb(100, 149, 400).isSteady(50)).isFalse();
        assertThat(climb(100, 400).isSteady(50)).isFalse();
    }

    /** By hand: with a last step s the whole slope is 70 + 0.3 s, of which a third is s at 25.9. */
    @ParameterizedTest
    @CsvSource({"25, true", "27, false"})
    void itHasLevelledIfItsLastThirdHasUnderAThirdOfItsSlope(double lastStep, boolean levelled) {
        assertThat(climb(100, 200, 300, 300 + lastStep).hasLevelled()).isEqualTo(levelled);
    }

    @Test
    void theLastThirdIsOneOfTimeAndNotTheLastStep() {
        assertThat(climb(100, 200, 300, 400, 500, 600, 700, 800, 900, 900).hasLevelled())
                .isFalse();
        assertThat(climb(100, 200, 300, 400, 500, 600, 600, 600, 600, 640).hasLevelled())
                .isTrue();
    }
}
