package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.live.finding.LinuxProcess;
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
 * The private folder that a JVM writes its temporary log to. The Pauseline that made it holds a lock on a file in it.
 * The system frees that lock however the process ends, which tells a leftover from a folder in use.
 */
final class LogFolder {
    static final String LOG = "gc.log";

    private static final String PREFIX = "pauseline-attach-";

    /** Matches a folder's name, with the JVM's pid as its group. */
    static final String NAME = PREFIX + "(\\d{1,10})-\\d+";

    private static final String LOCK = "lock";

    /** Closing any channel to a file frees the process's lock on it, so this process never tests its own. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private LogFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static LogFolder create(long pid) throws IOException {
        Path path = Files.createTempDirectory(parent(), PREFIX + pid + "-");
        OWN.add(nameOf(path));
        try {
            return new LogFolder(path, lockIn(path));
        } catch (IOException e) {
            // As on a full disk. No later attach would take a folder without a written lock for a leftover.
            OWN.remove(nameOf(path));
            deleteIfPossible(path);
            throw e;
        }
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

    Path log() {
        return path.resolve(LOG);
    }

    /** Leaves the folder to the next attach, because the JVM may still write to it. */
    void abandon() {
        try {
            lock.close();
        } catch (IOException e) {
            // The lock ends with this process at the latest.
        }
        OWN.remove(nameOf(path));
    }

    void delete() {
        abandon();
        deleteIfPossible(path);
    }

    static boolean isAbandoned(Path folder) {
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

    /** Deletes the abandoned folders of JVMs that have exited, and of this one, which must no longer write to any. */
    static void deleteLeftovers(long pid) {
        Pattern pattern = Pattern.compile(NAME);
        for (Path folder : list(parent(), PREFIX + "*")) {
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
    static void deleteIfPossible(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try {
            for (Path file : list(folder, "{" + LOG + "," + LOG + ".[0-9]," + LOCK + "}")) {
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

    private static Path parent() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }
}
