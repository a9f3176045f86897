package dev.pauseline.parsers.live.finding;

import static dev.pauseline.parsers.live.finding.LinuxProcess.isLinux;
import static dev.pauseline.parsers.live.finding.LinuxProcess.proc;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** How the files and the network of a process differ from ours, as they do in a container. */
public final class Namespaces {
    /** On Linux, HotSpot keeps its counters and its socket here, whatever java.io.tmpdir says. */
    public static final Path TMP = Path.of("/tmp");

    private static final int MAX_LINKS = 4;

    private Namespaces() {}

    /** Where to find the file that a process knows by this absolute path. A container has a root of its own. */
    public static Path asSeenBy(long pid, Path path) {
        Path root = proc(pid).resolve("root");
        return isLinux() && Files.isDirectory(root)
                ? Path.of(root + withoutLinks(root, path, MAX_LINKS).toString())
                : path;
    }

    /** The system would follow an absolute link from our root, and not from that of the process. */
    private static Path withoutLinks(Path root, Path path, int linksLeft) {
        Path walked = Path.of("/");
        for (Path part : path) {
            Path next = walked.resolve(part).normalize();
            try {
                walked = linksLeft == 0
                        ? next
                        : withoutLinks(
                                root,
                                walked.resolve(Files.readSymbolicLink(Path.of(root + next.toString()))),
                                linksLeft - 1);
            } catch (IOException noLink) {
                walked = next;
            }
        }
        return walked;
    }

    /** Whether a process finds the same file or folder under this absolute path as we do. */
    public static boolean sees(long pid, Path path) {
        try {
            return Files.isSameFile(path, asSeenBy(pid, path));
        } catch (IOException missing) {
            return false;
        }
    }

    /** Whether a process of our user can write to this folder of ours, under the same absolute path. */
    public static boolean canWrite(long pid, Path folder) {
        return sees(pid, folder) && Files.isWritable(asSeenBy(pid, folder));
    }

    /** Whether it has pids, a network or a /tmp of its own. */
    public static boolean isContained(long pid) {
        return isLinux() && (hasOwn(pid, "pid") || hasOwnNetwork(pid) || !sees(pid, TMP));
    }

    /** If so, an address on its loopback is not one on ours. */
    public static boolean hasOwnNetwork(long pid) {
        return hasOwn(pid, "net");
    }

    private static boolean hasOwn(long pid, String namespace) {
        try {
            return !Files.isSameFile(proc(pid).resolve("ns/" + namespace), Path.of("/proc/self/ns", namespace));
        } catch (IOException noNamespaces) {
            return false;
        }
    }

    /** Whether files in this folder, by its absolute path in the process, are kept in memory. */
    public static boolean isInMemory(long pid, Path folder) {
        Path real = withoutLinks(proc(pid).resolve("root"), folder, MAX_LINKS);
        try (Stream<String> mounts = Files.lines(proc(pid).resolve("mounts"), StandardCharsets.ISO_8859_1)) {
            // A row has a device, a folder and a type. The last of the deepest hides the others.
            return mounts.map(row -> row.split(" ", -1))
                    .filter(row ->
                            (real + "/").startsWith(row[1].replace("\\040", " ").replaceFirst("/?$", "/")))
                    .reduce((earlier, later) -> later[1].length() >= earlier[1].length() ? later : earlier)
                    .filter(row -> row[2].equals("tmpfs"))
                    .isPresent();
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** Where to find the file that a process knows by this name, which may be relative. */
    public static Path fileOf(long pid, String name) throws IOException {
        try {
            return name.startsWith("/")
                    ? asSeenBy(pid, Path.of(name))
                    : proc(pid).resolve("cwd").resolve(name);
        } catch (InvalidPathException e) {
            throw new IOException(e);
        }
    }
}
