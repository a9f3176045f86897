package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.fleet.Ending;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class DyingJvmTest {
    @TempDir
    Path folder;

    /** At a byte on its standard input it fills its heap, and at the end of that input it exits. */
    public static final class Hoarder {
        private Hoarder() {}

        public static void main(String[] args) throws IOException {
            System.out.println("ready");
            List<byte[]> kept = new ArrayList<>();
            for (boolean hoard = System.in.read() >= 0; hoard; hoard = !kept.isEmpty()) {
                kept.add(new byte[100_000]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aJvmIsSaidToHaveRunOutOfMemoryOnlyIfItDid(boolean hoards) throws Exception {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, "120");
        Path output =
                Files.writeString(folder.resolve("out"), "java.lang.OutOfMemoryError: Metaspace, of an earlier run\n");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.rmi.server.hostname=127.0.0.1",
                        "-XX:+UseSerialGC",
                        "-Xmx48m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Hoarder.class.getName())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()))
                .start();
        try {
            await("the start", () -> Files.readString(output).contains("ready"));
            try (AttachedJvm jvm = AttachedJvm.attach(new Target.Local(child.pid()), true)) {
                child.getOutputStream().write(new byte[hoards ? 1 : 0]);
                child.getOutputStream().close();
                await("the end", () -> jvm.status().state() == LiveSource.State.ENDED);
                assertThat(jvm.status().message()).contains("has exited");
                assertThat(jvm.status().message().contains("OutOfMemoryError")).isEqualTo(hoards);
                assertThat(Ending.of(jvm.runs().get(0), false).equals(Optional.of(Ending.OUT_OF_MEMORY)))
                        .isEqualTo(hoards);
            }
        } finally {
            child.destroyForcibly();
        }
    }
}
