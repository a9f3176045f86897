package dev.pauseline.app.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.TimeAxis;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeFormatTest {
    /** The JVM started at 23:00:10 in its own zone, and ran three hours. */
    private static final TimeAxis AXIS = new TimeAxis(
            TimeAxis.Kind.UPTIME,
            Optional.of(Instant.parse("2026-03-01T21:00:10Z")),
            Optional.of(ZoneOffset.ofHours(2)));

    private static final TimeRange SPAN = new TimeRange(0, 3 * 3600);
    private static final TimeFormat CLOCK = new TimeFormat(AXIS, TimeFormat.Mode.CLOCK);

    @ParameterizedTest
    @CsvSource({
        "90s, 90", "2h10m, 7800", "1.5 min, 90", "250ms, 0.25", "42, 42",
        "23:30, 1790", "00:30, 5390", "23:00, -10", "22:00, -3610", "22:30Z, 5390",
        "2026-03-01T22:00Z, 3590", "2026-03-02 00:00:10.5, 3600.5", "2026-03-01T23:00+01:00, 3590"
    })
    void readsTypedTimes(String typed, double uptime) {
        assertThat(CLOCK.parse(typed, SPAN)).isEqualTo(uptime);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "25:00", "10 parsecs", "2026-02-30T10:00"})
    void refusesWhatIsNoTime(String typed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CLOCK.parse(typed, SPAN))
                .withMessageContaining("\"" + typed + "\"");
    }

    @Test
    void printsOneMomentInEachMode() {
        assertThat(CLOCK.formatInFull(3725.12)).isEqualTo("2026-03-02 00:02:15.120 UTC+02:00");
        assertThat(new TimeFormat(AXIS, TimeFormat.Mode.UTC).format(3725.12)).isEqualTo("22:02:15.120");
        assertThat(new TimeFormat(AXIS, TimeFormat.Mode.UPTIME).format(3725.12)).isEqualTo("1h 02m 05.120s");
    }

    @Test
    void aLogWithoutAClockStaysOnUptime() {
        TimeFormat format = new TimeFormat(
                new TimeAxis(TimeAxis.Kind.UPTIME, Optional.empty(), Optional.empty()), TimeFormat.Mode.CLOCK);

        assertThat(format.format(9.5)).isEqualTo("9.500 s");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> format.parse("14:32", SPAN))
                .withMessageContaining("no clock times");
    }

    @ParameterizedTest
    @CsvSource({"11, 23:00:10.000", "13, Mar 1 23:00:10.000"})
    void aRunOfMoreThanHalfADayIsDatedInEveryMode(int hours, String expected) {
        TimelineBuilder builder = new TimelineBuilder("long", Format.UNIFIED_LOG);
        builder.origin(Instant.parse("2026-03-01T21:00:10Z"), ZoneOffset.ofHours(2));
        builder.stamp(0);
        builder.stamp(hours * 3600);
        Timeline run = builder.build();

        Viewpoint view = Viewpoint.of(run, run.span(), Theme.LIGHT);

        assertThat(view.time().format(0)).isEqualTo(expected);
        assertThat(view.withTimeAs(TimeFormat.Mode.UTC).time().format(7200)).isEqualTo(expected);
    }
}
