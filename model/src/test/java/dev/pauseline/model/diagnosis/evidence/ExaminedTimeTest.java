package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExaminedTimeTest {
    @ParameterizedTest
    @CsvSource({"1000, 100", "3000, 300", "36000, 300"})
    void warmUpIsTheFirstTenthAndFiveMinutesAtMost(double seconds, double end) {
        assertThat(Scenario.of(G1, seconds).evidence().time.settled).isEqualTo(new TimeRange(end, seconds));
    }

    @Test
    void aShareIsOneOfTheTimeThatWasSeen() {
        ExaminedTime time = Scenario.of(G1, 1000).gap(200, 800).evidence().time;

        assertThat(time.percentOf(time.range, 100)).isEqualTo(25);
        assertThat(time.percentOf(new TimeRange(300, 400), 1)).isNaN();
    }

    @Test
    void aMomentIsNotAMissingStretch() {
        assertThat(Scenario.of(G1, 0).evidence().time.isUnseen()).isFalse();
    }
}
