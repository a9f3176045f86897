package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdkTest {
    @TempDir
    Path folder;

    @Test
    void takesAJdk25BesideTheOneThatRunsTheBuild() throws IOException {
        Path own = jdk("b", "17.0.15");
        jdk("a", "1.8.0_472");
        Files.createDirectory(folder.resolve("c"));
        Path newer = jdk("d", "25");

        assertThat(Jdk.bestBeside(own)).isEqualTo(new Jdk(newer, 25));
    }

    @Test
    void withoutOneItKeepsItsOwnAndMakesNoCache() throws IOException {
        Path own = jdk("a", "17.0.15");
        Files.delete(jdk("runtime-only", "25.0.3").resolve("bin/jpackage"));

        assertThat(Jdk.bestBeside(own)).isEqualTo(new Jdk(own, 17));
        assertThat(Jdk.bestBeside(own).makesAotCache()).isFalse();
    }

    @Test
    void aFolderThatIsNoJdkIsNamed() {
        assertThatThrownBy(() -> Jdk.at(folder)).hasMessage(folder + " is not the home of a JDK.");
    }

    private Path jdk(String name, String version) throws IOException {
        Path home = folder.resolve(name);
        Files.createFile(Files.createDirectories(home.resolve("bin")).resolve("jpackage"));
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return home;
    }
}
