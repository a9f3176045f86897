package dev.pauseline.parsers.live.merging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.formats.capture.Entry;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntryMergerTest {
    private final EntryMerger merger = new EntryMerger();

    @Test
    void dropsTheNotificationsOfLoggedPausesAndPutsTheOthersInTheirPlace() {
        Entry start = sample(1);
        Entry logged = line("2.010", "GC(7) Pause Young (Allocation Failure) 9M->1M(16M) 10.000ms");
        merger.endLog();
        Entry after = pause(3, 3.01);
        pause(2, 2.01);
        Entry before = pause(1.5, 1.51);
        pause(0.5, 0.51);

        assertThat(merger.releaseAll()).containsExactly(start, before, logged, new Entry.LogEnd(), after);
    }

    @Test
    void keepsAPauseThatEndedJustBeforeTheLogsFirstLine() {
        sample(1);
        Entry before = pause(1.999, 2);
        line("2.001", "GC(7) Concurrent Mark 0.800ms");
        line("2.050", "GC(7) Pause Mark End 0.020ms");

        assertThat(merger.releaseAll()).contains(before);
    }

    @Test
    void putsNoSampleBetweenAPauseAndItsCpuTimes() {
        Entry opening = line("2.000", "GC(7) Pause Young (Allocation Failure)");
        Entry closing = line("2.010", "GC(7) Pause Young (Allocation Failure) 9M->1M(16M) 10.000ms");
        Entry cpu = line("2.011", "GC(7) User=0.01s Sys=0.00s Real=0.01s");
        Entry sample = sample(2.010);

        assertThat(merger.releaseAll()).containsExactly(opening, closing, cpu, sample);
    }

    @Test
    void holdsEntriesForThoseThatMayBeLate() {
        Entry sample = sample(1);
        for (int round = 0; round < EntryMerger.HELD_ROUNDS; round++) {
            assertThat(merger.release()).isEmpty();
        }
        assertThat(merger.release()).containsExactly(sample);
    }

    private Entry sample(double time) {
        Entry sample = new Entry.Memory(time, Map.of(), 0);
        merger.add(sample, time);
        return sample;
    }

    private Entry pause(double start, double end) {
        Entry pause = new Entry.Notification("Copy", "end of minor GC", "", start, end, Map.of(), Map.of(), Map.of());
        merger.add(pause, end);
        return pause;
    }

    private Entry line(String uptime, String message) {
        String text = "[2026-01-01T00:00:00.000+0000][" + uptime + "s][info][gc] " + message;
        merger.addLine(text);
        return new Entry.LogLine(text);
    }
}
