package dev.pauseline.parsers.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.spi.Line;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTimeTest {
    private final ClockTime clock = new ClockTime();

    @ParameterizedTest
    @ValueSource(strings = {"HH:mm:ss.SSSxx", "HH:mm:ss,SSSXXX", "H:mm:ss.SSSX"})
    void readsWhatJavaWrites(String time) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'" + time, Locale.ROOT);
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            OffsetDateTime at = Instant.ofEpochMilli(random.nextLong(4_000_000_000_000L))
                    .atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-72, 73)));
            Line line = Line.of(format.format(at));

            assertThat(clock.readDate(line, '-') && line.skip('T') && clock.readTime(line) && clock.readOffset(line))
                    .isTrue();
            assertThat(line.atEnd()).isTrue();
            assertThat(Math.round(clock.epochSeconds() * 1e3))
                    .isEqualTo(at.toInstant().toEpochMilli());
            assertThat(clock.offset()).isEqualTo(at.getOffset());
        }
    }

    @ParameterizedTest
    @CsvSource({"2024-02-29, true", "2026-02-29, false", "2026-13-01, false", "2026-01-00, false"})
    void knowsTheCalendar(String date, boolean exists) {
        assertThat(clock.readDate(Line.of(date), '-')).isTrue();
        assertThat(clock.isCalendarDate()).isEqualTo(exists);
    }

    @ParameterizedTest
    @CsvSource({"12:05AM, 0", "12:05PM, 12", "1:05PM, 13"})
    void readsTheHalfOfTheDay(String time, int hour) {
        Line line = Line.of(time);

        assertThat(clock.readTime(line) && clock.readHalfOfDay(line)).isTrue();
        assertThat(clock.hour()).isEqualTo(hour);
        assertThat(clock.seconds()).isNaN();
    }

    @Test
    void staysBeforeWhatIsNoPartOfATime() {
        for (String text : new String[] {"", "14:60", "14:3", ":30", "+19:00", "+0160", "2026-3-01"}) {
            Line line = Line.of(text);

            assertThat(clock.readDate(line, '-') || clock.readTime(line) || clock.readOffset(line))
                    .as(text)
                    .isFalse();
            assertThat(line.position()).isZero();
        }
    }
}
