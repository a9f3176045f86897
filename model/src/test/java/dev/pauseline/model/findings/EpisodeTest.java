package dev.pauseline.model.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class EpisodeTest {
    @Test
    void aJoinedRangeTakesInTheWholeOfEachStretchThatItTouches() {
        TimeRange worst = new TimeRange(10, 11);
        TimeRange apart = new TimeRange(200, 210);
        List<TimeRange> stretches = List.of(new TimeRange(0, 6), worst, new TimeRange(100, 160), apart);

        Episode joined =
                new Episode(worst, 4, OptionalLong.empty(), stretches, row -> true).joinedWith(new TimeRange(5, 120));

        assertThat(joined.stretches()).containsExactly(new TimeRange(0, 160), apart);
        assertThat(joined.range()).isEqualTo(new TimeRange(0, 160));
    }
}
