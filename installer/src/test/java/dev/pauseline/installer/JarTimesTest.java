package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Random;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarTimesTest {
    @TempDir
    Path folder;

    /** The program whose cache is tried. */
    static final class Program {
        public static void main(String[] args) {
            System.out.print("started");
        }
    }

    @Test
    void theJvmTakesTheCacheInAnotherTimeZoneButNotForAnotherJar() throws IOException {
        Jdk jdk = Jdk.bestBeside(Path.of(System.getProperty("java.home")));
        assumeTrue(jdk.makesAotCache(), "needs a JDK 25");
        Path jar = programJar();
        Path cache = folder.resolve("program.aot");
        // The same records as AOTCacheOutput writes. With that, 25.0.3 checks no jar of so small a program
        // (JDK-8377932).
        Path classes = Files.writeString(
                folder.resolve("classes"), Program.class.getName().replace('.', '/') + "\n");
        java(jdk, jar, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-XX:SharedArchiveFile=" + cache)
                .run();
        Files.setLastModifiedTime(
                jar, FileTime.from(Files.getLastModifiedTime(jar).toInstant().plus(Duration.ofHours(9))));
        Command start = java(jdk, jar, "-XX:SharedArchiveFile=" + cache, "-Xshare:on", "-Xlog:class+load,aot,cds");
        assertThatThrownBy(start::run).hasMessageContaining("timestamp has changed");

        JarTimes.ignoreIn(cache);

        assertThat(start.run()).contains(Program.class.getName() + " source: shared objects file", "started");
        Files.write(jar, new byte[1], StandardOpenOption.APPEND);
        assertThatThrownBy(start::run).hasMessageContaining("size has changed");
    }

    @Test
    void aCacheOfAnotherLayoutStopsTheBuildAndStaysAsItIs() throws IOException {
        byte[] bytes = new byte[1 << 20];
        new Random(1).nextBytes(bytes);
        Path cache = Files.write(folder.resolve("other.aot"), bytes);

        assertThatThrownBy(() -> JarTimes.ignoreIn(cache)).hasMessageContaining("does not list its jars as JDK 25");
        assertThat(cache).hasBinaryContent(bytes);
    }

    private static Command java(Jdk jdk, Path jar, Object... options) {
        return jdk.tool("java")
                .with(options)
                .with("-cp", jar, Program.class.getName())
                .quiet();
    }

    private Path programJar() throws IOException {
        Path jar = folder.resolve("program.jar");
        String name = Program.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream code = Program.class.getResourceAsStream("/" + name)) {
            out.putNextEntry(new JarEntry(name));
            code.transferTo(out);
        }
        return jar;
    }
}
