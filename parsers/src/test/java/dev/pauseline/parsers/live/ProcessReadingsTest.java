package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ProcessReadingsTest {
    @Test
    void aJvmWithoutFlagsGivesItsPartsAndTheLineThatStartsThreads(@TempDir Path folder) throws Exception {
        Path capture = folder.resolve("threads.pauseline");
        try (ChildJvm child = new ChildJvm(
                        List.of(), folder, List.of("-Xmx64m", "-Ddb.password=hunter2", ThreadStarter.class.getName()));
                AttachedJvm jvm = AttachedJvm.attach(new Target.Local(child.pid()), new RecordingOptions(true, true))) {
            await(
                    "starts of threads",
                    () -> jvm.runs().stream()
                            .anyMatch(run -> run.code().threads().size() > 5));
            try (OutputStream out = Files.newOutputStream(capture)) {
                jvm.writeCapture(out);
            }
        }

        Timeline run = Logs.onlyRun(capture);
        Footprint process = Diagnosis.of(run).footprint();
        double held = ThreadStarter.DIRECT_BYTES;
        assertThat(process.parts().get(MemoryPart.DIRECT)).isBetween(held, held + (1 << 20));
        assertThat(process.parts()).containsKeys(MemoryPart.HEAP, MemoryPart.CLASSES, MemoryPart.CODE);
        assertThat(process.residentBytes()).isGreaterThan(held);
        assertThat(process.threadCount()).isGreaterThan(5);
        assertThat(Profile.threadsLeft(run, run.span()).sites().get(0).method())
                .isEqualTo(ThreadStarter.class.getName() + ".main");
        assertThat(Files.readString(capture)).doesNotContain("hunter2", "PATH=");
    }
}
