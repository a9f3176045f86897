package dev.pauseline.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.stats.Quantity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
    @ParameterizedTest
    @CsvSource({
        "0.0000142, 14.2 µs",
        "0.0009999, 1 ms",
        "0.4119, 412 ms",
        "0.99996, 1 s",
        "119.7, 2 min",
        "8040, 2 h 14 min",
        "NaN, –"
    })
    void durations(double seconds, String text) {
        assertThat(Units.duration(seconds)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"512, 512 B", "1536, 1.5 KB", "1048570, 1 MB", "56623104, 54 MB"})
    void sizes(double bytes, String text) {
        assertThat(Units.bytes(bytes)).isEqualTo(text);
    }

    @Test
    void aShareBelowAllNeverReadsAsAll() {
        assertThat(Units.percent(99.9999)).isEqualTo("99.99%");
        assertThat(Units.percent(100)).isEqualTo("100%");
    }

    @Test
    void aMeanCountKeepsItsFraction() {
        assertThat(Quantity.COUNT.format(0.4)).isEqualTo("0.4");
        assertThat(Quantity.COUNT.format(12_345.6)).isEqualTo("12,346");
    }

    @Test
    void aCountedNounAgreesWithItsNumber() {
        assertThat(Units.count(1, "pause")).isEqualTo("1 pause");
        assertThat(Units.count(1200, "pause")).isEqualTo("1,200 pauses");
    }
}
