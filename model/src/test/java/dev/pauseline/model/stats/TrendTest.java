package dev.pauseline.model.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrendTest {
    /** By hand: the mean point is (2, 4), and the misses are -0.8, 0.6, 1, -0.6 and -0.2. Student's t for 3 is 3.182. */
    @Test
    void theLineAndItsMarginAreThoseOfLeastSquares() {
        Trend trend = Trend.of(new double[] {0, 1, 2, 3, 4}, new double[] {2, 4, 5, 4, 5});

        assertThat(trend.slope()).isCloseTo(0.6, within(1e-9));
        assertThat(trend.at(10)).isCloseTo(8.8, within(1e-9));
        assertThat(trend.rise()).isCloseTo(2.4, within(1e-9));
        assertThat(trend.scatter()).isCloseTo(Math.sqrt(2.4 / 3), within(1e-9));
        assertThat(trend.margin()).isCloseTo(3.182 * Math.sqrt(0.8 / 10), withinPercentage(3));
    }

    @Test
    void twoValuesGiveASlopeThatIsNotSure() {
        Trend trend = Trend.of(new double[] {10, 20}, new double[] {5, 25});

        assertThat(trend.slope()).isEqualTo(2);
        assertThat(trend.leastSlope()).isNegative();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 8, 40})
    void theTrueSlopeLiesWithinTheMarginNineteenTimesInTwenty(int count) {
        Random random = new Random(count);
        double[] times = IntStream.range(0, count).asDoubleStream().toArray();

        long hits = IntStream.range(0, 2000)
                .mapToObj(trial -> Trend.of(
                        times,
                        Arrays.stream(times)
                                .map(time -> 3 * time + random.nextGaussian())
                                .toArray()))
                .filter(trend -> trend.leastSlope() <= 3 && 3 <= trend.mostSlope())
                .count();

        assertThat(hits).isBetween(1860L, 1940L);
    }
}
