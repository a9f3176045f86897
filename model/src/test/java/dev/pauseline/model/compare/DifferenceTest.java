package dev.pauseline.model.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.stats.Quantity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferenceTest {
    private static Difference of(Quantity quantity, Difference.Better better, double base, double other) {
        return new Difference("id", "label", quantity, base, other, better, "", false);
    }

    @ParameterizedTest
    @CsvSource({
        "LOWER, 100, 105, NEUTRAL",
        "LOWER, 100, 106, WORSE",
        "LOWER, 100, 95, NEUTRAL",
        "LOWER, 100, 94, BETTER",
        "LOWER, 100, NaN, NEUTRAL",
        "NEITHER, 100, 200, NEUTRAL",
        "NEARER_100, 99, 99.5, BETTER",
        "NEARER_100, 99, 98.9, WORSE"
    })
    void aChangeOfUpToFivePercentIsNoise(
            Difference.Better better, double base, double other, Difference.Outcome outcome) {
        assertThat(of(Quantity.NUMBER, better, base, other).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "SECONDS, 50, 56, +12%",
        "SECONDS, 50, 25, -50%",
        "SECONDS, 50, 149, +198%",
        "SECONDS, 50, 150, 3×",
        "SECONDS, 0, 1, from none",
        "SECONDS, 0, 0, same",
        "SECONDS, NaN, 1, –",
        "SECONDS, 1, NaN, –",
        "PERCENT, 99, 98.5, -0.5 points"
    })
    void aChangeIsWordedAsPeopleWouldSayIt(Quantity quantity, double base, double other, String text) {
        assertThat(of(quantity, Difference.Better.LOWER, base, other).changeText())
                .isEqualTo(text);
    }
}
