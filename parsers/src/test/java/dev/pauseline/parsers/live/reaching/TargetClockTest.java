package dev.pauseline.parsers.live.reaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TargetClockTest {
    @ParameterizedTest
    @ValueSource(strings = {"2026-03-01T14:32:07.830+0100: 12.345 s\n", "2026-03-01T14:32:07.830+0100: 12,345 s"})
    void theOriginIsTheTimeOfDayLessTheUptime(String answer) {
        TargetClock clock = TargetClock.of(0, answer).orElseThrow();

        assertThat(Instant.ofEpochMilli(clock.originMillis())).isEqualTo("2026-03-01T13:31:55.485Z");
        assertThat(clock.zone()).isEqualTo(ZoneOffset.ofHours(1));
    }

    @Test
    void anAnswerWithoutADateTellsNothing() {
        assertThat(TargetClock.of(0, "12.345 s")).isEmpty();
    }

    @Test
    void relatesGcInfoToUptimeAlsoAfterTheClockWasSet() {
        long origin = 1_000_000;
        assertThat(new TargetClock(origin + 40, origin, ZoneOffset.UTC).gcInfoOffsetMillis(500, origin + 541))
                .isEqualTo(40);
        assertThat(new TargetClock(origin - 60_000, origin, ZoneOffset.UTC).gcInfoOffsetMillis(500, origin + 540))
                .isEqualTo(40);
    }
}
