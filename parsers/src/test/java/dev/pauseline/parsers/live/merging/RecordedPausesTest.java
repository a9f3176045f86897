package dev.pauseline.parsers.live.merging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.formats.capture.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordedPausesTest {
    @Test
    void whatJfrLacksGoesOutBeforeItsFirstPause() {
        List<Entry.Notification> out = new ArrayList<>();
        RecordedPauses pauses = new RecordedPauses(out::add);
        pauses.begin(1);
        pauses.notified(notification(2));
        pauses.notified(notification(3));

        EventDraft pause = new EventDraft();
        pause.start = 3;
        pause.duration = 0.01;
        pauses.recorded(pause);

        assertThat(out).extracting(Entry.Notification::start).containsExactly(2.0);
    }

    private static Entry.Notification notification(double start) {
        return new Entry.Notification("Copy", "end of minor GC", "", start, start + 0.01, Map.of(), Map.of(), Map.of());
    }
}
