package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.finding.Namespaces;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A folder that a local JVM writes files to for us: in our temporary folder if it can write there, and else in its own /tmp.
 * The Pauseline that made it holds a lock on a file in it. The system frees that lock however the process ends, which
 * tells a leftover from a folder in use.
 */
public final class PrivateFolder {
    /** The files that are put there. */
    public static final String LOG = "gc.log";

    public static final String SETTINGS = "settings.jfc";
    public static final String DOWNLOAD = "download.jfr";
    public static final String DUMP = "heap.hprof";

    private static final String PREFIX = "pauseline-attach-";

    /** Matches a folder's name, with the JVM's pid as its group. */
    public static final String NAME = PREFIX + "(\\d{1,10})-\\d+";

    private static final String LOCK = "lock";

    /** Closing any channel to a file frees the process's lock on it, so this process never tests its own. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final Path inJvm;
    private final FileChannel lock;

    private PrivateFolder(Path path, Path inJvm, FileChannel lock) {
        this.path = path;
        this.inJvm = inJvm;
        this.lock = lock;
    }

    public static PrivateFolder create(long pid) throws IOException {
        Path parent = parentIn(pid);
        if (parent.toString().matches(".*[%\"].*")) {
            throw new IOException("the JVM would misread a character in " + parent);
        }
        Path path = Files.createTempDirectory(parentHere(pid), PREFIX + pid + "-");
        OWN.add(nameOf(path));
        try {
            return new PrivateFolder(path, parent.resolve(nameOf(path)), lockIn(path));
        } catch (IOException e) {
            // As on a full disk. No later attach would take a folder without a written lock for a leftover.
            OWN.remove(nameOf(path));
            deleteIfPossible(path);
            throw e;
        }
    }

    /** Another name than {@link #DUMP} that is deleted with the folder. */
    public static String dumpNamed(String mark) {
        return "heap-" + mark + ".hprof";
    }

    /** Where such a folder is made, as the JVM names it. */
    public static Path parentIn(long pid) {
        Path ours = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        return !Namespaces.isContained(pid) || Namespaces.canWrite(pid, ours) ? ours : Namespaces.TMP;
    }

    /** A path through /proc ends with the JVM, so it is taken only if there is no other. */
    private static Path parentHere(long pid) {
        Path parent = parentIn(pid);
        return Namespaces.sees(pid, parent) ? parent : Namespaces.asSeenBy(pid, parent);
    }

    private static FileChannel lockIn(Path folder) throws IOException {
        FileChannel lock =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            lock.lock();
            // An empty lock file is one that its maker has not locked yet.
            lock.write(ByteBuffer.allocate(1));
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    public String name() {
        return nameOf(path);
    }

    /** Where we find the file. */
    public Path here(String file) {
        return path.resolve(file);
    }

    /** What the JVM calls the file. */
    public String inJvm(String file) {
        return inJvm.resolve(file).toString();
    }

    /** Leaves the folder to the next attach, because the JVM may still write to it. */
    public void abandon() {
        try {
            lock.close();
        } catch (IOException e) {
            // The lock ends with this process at the latest.
        }
        OWN.remove(nameOf(path));
    }

    public void delete() {
        abandon();
        deleteIfPossible(path);
    }

    public static boolean isAbandoned(Path folder) {
        if (OWN.contains(nameOf(folder))) {
            return false;
        }
        try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            return lock.size() > 0 && lock.tryLock() != null;
        } catch (NoSuchFileException e) {
            return Files.notExists(folder) || Files.exists(folder.resolve(LOG));
        } catch (IOException | OverlappingFileLockException e) {
            return false;
        }
    }

    /** The names of the abandoned folders of a JVM that hold this file. */
    public static List<String> abandonedWith(long pid, String file) {
        return list(parentHere(pid), PREFIX + pid + "-*").stream()
                .filter(folder -> Files.exists(folder.resolve(file)) && isAbandoned(folder))
                .map(PrivateFolder::nameOf)
                .toList();
    }

    /** Deletes the abandoned folders of JVMs that have exited, and of this one, which must no longer write to any. */
    public static void deleteLeftovers(long pid) {
        Pattern pattern = Pattern.compile(NAME);
        for (Path folder : list(parentHere(pid), PREFIX + "*")) {
            Matcher name = pattern.matcher(nameOf(folder));
            if (name.matches()) {
                long writer = Long.parseLong(name.group(1));
                if ((writer == pid || !LinuxProcess.isRunning(writer)) && isAbandoned(folder)) {
                    deleteIfPossible(folder);
                }
            }
        }
    }

    /** Deletes only the files that Pauseline puts there, and follows no link. */
    public static void deleteIfPossible(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try {
            for (Path file : list(
                    folder,
                    "{" + String.join(",", LOG, LOG + ".[0-9]", SETTINGS, DOWNLOAD, "heap*.hprof*", LOCK) + "}")) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (IOException e) {
            // Another Pauseline was quicker, or the folder holds a file that is not ours.
        }
    }

    private static List<Path> list(Path folder, String glob) {
        List<Path> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(paths::add);
        } catch (IOException e) {
            return List.of();
        }
        return paths;
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}
