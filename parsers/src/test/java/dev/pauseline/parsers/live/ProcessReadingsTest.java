package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ProcessReadingsTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyAJvmThatIsGoneWasProbablyKilledAtItsLimit(boolean killed, @TempDir Path folder) throws Exception {
        Timeline run;
        try (ChildJvm child = ChildJvm.churning(folder)) {
            AttachedJvm jvm = AttachedJvm.attach(new Target.Local(child.pid()), true);
            try (jvm) {
                await("a pause", () -> !AttachTest.pauses(jvm).isEmpty());
                if (killed) {
                    child.process.destroyForcibly();
                    await("the end", () -> jvm.status().state() == LiveSource.State.ENDED);
                }
            }
            run = jvm.runs().get(0);
        }
        double held = Diagnosis.of(run).footprint().heldBytes();

        Diagnosis atTheLimit = Diagnosis.of(
                run.withAssumptions(new Assumptions(List.of(), OptionalDouble.of(held), OptionalDouble.empty())));

        assertThat(atTheLimit
                        .findings()
                        .find(Trouble.MEMORY_LIMIT)
                        .orElseThrow()
                        .gist())
                .startsWith(killed ? "the JVM was probably killed" : "the process holds");
    }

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
