package dev.pauseline.parsers.live.sources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemporaryRecordingTest {
    /** Its download has a given size. A real JVM fills its recorder's memory only on a machine that is fast enough. */
    private static final class Giving implements FlightRecorder {
        private final int bytes;
        private List<Running> running = List.of();

        Giving(int bytes) {
            this.bytes = bytes;
        }

        @Override
        public List<Running> running() {
            return running;
        }

        @Override
        public long start(Map<String, String> settings, boolean onDisk) {
            running = List.of(new Running(1, Kind.PAUSELINES, false));
            return 1;
        }

        @Override
        public boolean renew() {
            return true;
        }

        @Override
        public void download(long id, Download download) throws Unavailable {
            try {
                download.read(new ByteArrayInputStream(new byte[bytes]));
            } catch (IOException e) {
                throw FlightRecorder.failed(e.toString());
            }
        }

        @Override
        public void close(long id) {
            running = List.of();
        }

        @Override
        public void removeLeftovers() {}
    }

    @ParameterizedTest
    @CsvSource({"6, 0", "8, 1"})
    void saysWhenADownloadIsSoLargeThatJfrMayHaveDroppedEvents(int megabytes, int warnings) throws Exception {
        Map<String, String> answers = Map.of(
                "VM.version", "JDK 17",
                "VM.flags", "-XX:MaxHeapSize=1073741824",
                "GC.heap_info", " garbage-first heap   total 65536K, used 1024K",
                "VM.uptime", "12.345 s");
        Entry.Description jvm = new Entry.Description(0, null, Map.of(), List.of(), List.of(), Map.of());
        List<Entry> stored = new ArrayList<>();
        EntryQueue entries = new EntryQueue(stored::addAll);
        entries.begin(jvm);
        TemporaryRecording recording = new TemporaryRecording(
                Target.parse("127.0.0.1:1"),
                (name, arguments) -> Optional.ofNullable(answers.get(name)),
                new Giving(megabytes << 20),
                jvm,
                entries);

        recording.changeOptions(new RecordingOptions(true, true));
        assertThat(recording.isOn()).isTrue();
        recording.stop();
        entries.finish();

        assertThat(stored).filteredOn(Entry.Warning.class::isInstance).hasSize(warnings);
    }
}
