package dev.pauseline.parsers.live;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes containers and small disks. A test that asks for one is skipped where bubblewrap cannot run. */
final class Bubblewrap {
    static final String OWN_NETWORK = "--unshare-net";
    static final String OWN_PIDS = "--unshare-pid --proc /proc";
    static final String OWN_TMP = "--tmpfs /tmp";
    static final String ALL = OWN_NETWORK + " " + OWN_PIDS + " " + OWN_TMP;

    private static final List<String> COMMAND = List.of("bwrap", "--dev-bind", "/", "/");
    private static final boolean RUNS = runs();

    private Bubblewrap() {}

    /**
     * The start of a command.
     *
     * @param shared a folder that stays the same inside
     * @param options with spaces between them
     * @param last options that take paths
     */
    static List<String> with(Path shared, String options, Object... last) {
        assumeTrue(RUNS, "It needs bubblewrap 0.7 or later, and the right to make namespaces");
        List<String> command = new ArrayList<>(COMMAND);
        Stream.of(options.split(" ")).filter(word -> !word.isEmpty()).forEach(command::add);
        // An empty /tmp would hide these.
        String needed = String.join(
                File.pathSeparator,
                shared.toString(),
                System.getProperty("java.home"),
                System.getProperty("java.class.path"));
        Stream.of(needed.split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(path -> path.startsWith("/tmp"))
                .map(path -> "/" + path.subpath(0, 2))
                .distinct()
                .forEach(top -> command.addAll(List.of("--bind", top, top)));
        Stream.of(last).map(Object::toString).forEach(command::add);
        return command;
    }

    /** The folder is an empty disk of this size inside. */
    static List<String> withDisk(Path shared, String options, Path folder, long megabytes) throws IOException {
        return with(shared, options, "--size", megabytes << 20, "--tmpfs", Files.createDirectories(folder));
    }

    private static boolean runs() {
        List<String> command = new ArrayList<>(COMMAND);
        command.addAll(List.of(("--size 4096 --tmpfs /tmp " + OWN_NETWORK + " " + OWN_PIDS + " true").split(" ")));
        try {
            return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
