package dev.pauseline.parsers.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class HeapInspectorTest {
    @TempDir
    Path folder;

    @Test
    void aFullHeapIsCountedAndDumpedWithoutHarm() throws Exception {
        try (ChildJvm child = ChildJvm.tight(folder, 1500, "-XX:+UseSerialGC");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            List<ClassHistogram.Row> rows = jvm.inspector().histogram().rows();
            ClassHistogram.Row largest = rows.get(0);
            assertThat(largest.type()).isEqualTo("byte[]");
            assertThat(largest.bytes()).isBetween(36L << 20, 48L << 20);

            Path dump = folder.resolve("a heap=1.hprof");
            jvm.inspector().dump(dump.toString());
            long size = Files.size(dump);
            assertThat(size).isGreaterThan(36L << 20);
            assertThatThrownBy(() -> jvm.inspector().dump(dump.toString())).hasMessageContaining("it exists");
            assertThat(dump).hasSize(size);
            assertThat(child.process.isAlive()).isTrue();

            ChildJvm.await(
                    "the histogram",
                    () -> jvm.runs().stream()
                            .anyMatch(run -> !ClassHistogram.allOf(run).isEmpty()));
            Path capture = folder.resolve("counted.pauseline");
            try (OutputStream out = Files.newOutputStream(capture)) {
                jvm.writeCapture(out);
            }
            assertThat(ClassHistogram.allOf(GcLogs.read(capture).get(0)))
                    .map(ClassHistogram::rows)
                    .containsExactly(rows);
        }
    }

    /** Its heap is objects of 16 bytes, the worst case for a dump. */
    public static final class Chain {
        private static Object[] head = {};

        private Chain() {}

        private record Link(Object next) {}

        public static void main(String[] args) throws IOException {
            Object last = "";
            for (int i = 0; i < 5 << 20; i++) {
                last = new Link(last);
            }
            head = new Object[] {last};
            System.out.println("ready " + head.length);
            System.in.read();
        }
    }

    @Test
    void aDumpIsRefusedWhereTheSmallestObjectsWouldNotFit() throws Exception {
        // 80 MB of them take 165 MB, and 140 MB is more than one and a half times the heap.
        Path disk = folder.resolve("disk");
        List<String> sandbox = Bubblewrap.withDisk(folder, "", disk, 140);
        try (ChildJvm child =
                        new ChildJvm(sandbox, folder, List.of("-Xmx256m", "-XX:+UseSerialGC", Chain.class.getName()));
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            Path dump = folder.resolve("chain.hprof");
            jvm.inspector().dump(dump.toString());
            assertThat((double) Files.size(dump))
                    .isBetween(165.0 * (1 << 20), jvm.inspector().dumpRoomBytes(80 << 20));

            // The JVM's own disk is reached from here through /proc.
            Path small = child.inside(disk).resolve("chain.hprof");
            assertThatThrownBy(() -> jvm.inspector().dump(small.toString()))
                    .hasMessageContaining("has only 140 MB free");
            assertThat(small).doesNotExist();
        }
    }

    @Test
    void aJdkThatJoinsPartsNeedsTwiceTheRoom() {
        assertThat(roomOn("25")).isEqualTo(2 * roomOn("21")).isGreaterThan(4e9);
    }

    private static double roomOn(String release) {
        Entry.Description jvm = new Entry.Description(
                0, null, Map.of(Entry.Property.SPECIFICATION.key(), release), List.of(), List.of(), Map.of());
        return new HeapInspector(new Target.Local(0), jvm, Optional.empty(), new EntryQueue(entries -> {}))
                .dumpRoomBytes(1e9);
    }
}
