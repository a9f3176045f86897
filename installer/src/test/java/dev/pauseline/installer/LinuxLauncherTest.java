package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script through a link, as /usr/bin has one, in an image whose java prints its arguments. */
@EnabledOnOs(OS.LINUX)
class LinuxLauncherTest {
    private Path app;
    private Path link;

    @BeforeEach
    void makeImage(@TempDir Path folder) throws IOException {
        Path image = folder.toRealPath().resolve("bin/my tools/pauseline");
        app = Files.createDirectories(image.resolve("lib/app"));
        Files.writeString(
                app.resolve("pauseline.cfg"),
                "[Application]\napp.mainclass=a.Main\n\n[JavaOptions]\njava-options=-Dname=a *\nwindow-options=-Xss2m\njava-options=-Xmx12g");
        program(image.resolve("lib/runtime/bin/pauseline"), "#!/bin/sh\nprintf '<%s>\\n' \"$@\"\n");
        Path script = program(image.resolve("bin/pauseline"), Files.readString(Path.of("linux/pauseline")));
        link = Files.createSymbolicLink(folder.resolve("pauseline"), script);
    }

    @Test
    void optionsAndArgumentsArriveAsTheyWereWritten() throws IOException {
        assertThat(launch("summary", "", "my *.log", "$HOME"))
                .containsExactly(
                        "<-Dname=a *>",
                        "<-Xmx12g>",
                        "<-cp>",
                        "<" + app.resolve("pauseline.jar") + ">",
                        "<a.Main>",
                        "<summary>",
                        "<>",
                        "<my *.log>",
                        "<$HOME>");
    }

    @Test
    void whatDrawsHasTheWindowsCacheAndTheRestTheSmallOne() throws IOException {
        String commands = "<-XX:AOTCache=" + Files.createFile(app.resolve("commands.aot")) + ">";
        String window = "<-XX:AOTCache=" + Files.createFile(app.resolve("window.aot")) + ">";

        assertThat(launch("check", "gc.log")).contains(commands).doesNotContain(window, "<-Xss2m>");
        assertThat(launch("export", "gc.log")).contains(window).doesNotContain(commands);
        assertThat(launch()).contains(window, "<-Xss2m>");
    }

    private List<String> launch(String... arguments) throws IOException {
        return Command.of(link).with((Object[]) arguments).run().lines().toList();
    }

    private static Path program(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
        return file;
    }
}
