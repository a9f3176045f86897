package dev.pauseline.parsers.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4.5ms|0.0045", "0,25 secs]|0.25", "120 ns|0.00000012", "2s|2", "7us|0.000007"})
    void readsDurationsInAnyUnitAndLocale(String text, double seconds) {
        assertThat(Line.of(text).seconds()).isEqualTo(seconds);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"512B|512", "3K->|3072", "1,5M|1572864", "2G|2147483648"})
    void readsSizes(String text, double bytes) {
        assertThat(Line.of(text).size()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4.7", "4.733m", "ms", "99999999999999999999ms", "99999999999999999999K"})
    void aNumberWithoutItsWholeUnitIsNoValueAndLeavesTheCursor(String text) {
        Line line = Line.of(text);

        assertThat(line.seconds()).isNaN();
        assertThat(line.size()).isNaN();
        assertThat(line.position()).isZero();
    }
}
