package dev.pauseline.parsers.formats.hprof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.read.Input;
import dev.pauseline.parsers.read.InputReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Dumps of a child JVM. None is kept in the project, since a dump holds the paths and the environment of its machine. */
final class Dumps {
    private Dumps() {}

    /** Runs {@link Shapes} in the folder. Its collector leaves no dead space, so that what it frees can be counted. */
    static void make(Path folder, List<String> flags, String... shapes) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-XX:-UseTLAB",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Path.of(Shapes.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString()));
        command.addAll(flags);
        command.add(Shapes.class.getName());
        command.addAll(List.of(shapes));
        Path output = folder.resolve("output");
        Process jvm = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(jvm.exitValue()).as(Files.readString(output)).isZero();
        } finally {
            jvm.destroyForcibly();
        }
    }

    static Input read(Path... paths) throws IOException {
        return InputReader.readWithDumps(List.of(paths), ReadListener.NONE, null);
    }

    static HeapDump only(Path path) throws IOException {
        List<HeapDump> dumps = read(path).dumps();
        assertThat(dumps).hasSize(1);
        return dumps.get(0);
    }
}
