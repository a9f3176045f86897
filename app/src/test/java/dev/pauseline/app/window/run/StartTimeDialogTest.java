package dev.pauseline.app.window.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartTimeDialogTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @ParameterizedTest
    @CsvSource({
        "2026-03-01 14:30, 2026-03-01T14:30+01:00",
        "2026-07-01 14:30:05, 2026-07-01T14:30:05+02:00",
        "2026-03-01 14:30:00 -05:00, 2026-03-01T14:30-05:00",
        "2026-03-01T14:30:00.250+0530, 2026-03-01T14:30:00.250+05:30",
        "2026-03-01 14:30 utc, 2026-03-01T14:30Z"
    })
    void readsADateAndTime(String typed, OffsetDateTime expected) {
        assertThat(StartTimeDialog.parse(typed, BERLIN)).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "14:30", "2026-02-30 14:30", "yesterday"})
    void refusesAnythingLess(String typed) {
        assertThat(StartTimeDialog.parse(typed, BERLIN)).isEmpty();
    }
}
