package dev.pauseline.parsers.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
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
            ClassHistogram.Row largest = jvm.inspector().histogram().rows().get(0);
            assertThat(largest.type()).isEqualTo("byte[]");
            assertThat(largest.bytes()).isBetween(36L << 20, 48L << 20);

            Path dump = folder.resolve("a heap=1.hprof");
            jvm.inspector().dump(dump.toString());
            long size = Files.size(dump);
            assertThat(size).isGreaterThan(36L << 20);
            assertThatThrownBy(() -> jvm.inspector().dump(dump.toString())).hasMessageContaining("it exists");
            assertThat(dump).hasSize(size);
            assertThat(child.process.isAlive()).isTrue();
        }
    }
}
