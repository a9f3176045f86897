package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.files.FileContent;
import dev.pauseline.parsers.files.RotatedNames;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The files that rotation makes of one log, and which of them have been read. */
final class LogFamily {
    private static final int REMEMBERED_FILES = 1000;

    private final Path path;
    private final Predicate<String> isLog;
    private final List<FileStart> done = new ArrayList<>();

    /** The parts that are there already count as done. */
    LogFamily(Path path, Predicate<String> isLog) {
        this.path = path;
        this.isLog = isLog;
        RotatedNames.beside(path).forEach(part -> markDone(FileStart.of(part)));
    }

    void markDone(FileStart start) {
        done.add(start);
        if (done.size() > REMEMBERED_FILES) {
            done.remove(0);
        }
    }

    /** Whether a JVM writes to a file of this name: the one followed, or JDK 8's gc.log.3.current. */
    boolean isLive(Path file) {
        return file.equals(path) || file.toString().endsWith(".current");
    }

    /** The rotated parts, without the file that is followed. */
    List<Path> parts() {
        return RotatedNames.beside(path);
    }

    /** The file to read after one that the JVM has left. A busy JVM can rotate more than once between two looks. */
    Optional<Path> after(HeldFile left) {
        return all().stream()
                .filter(file -> isNew(file, left))
                .min(Comparator.comparing(this::isLive).thenComparingLong(LogFamily::modifiedNanos));
    }

    private boolean isNew(Path file, HeldFile left) {
        FileStart start = FileStart.of(file);
        if (start.isEmpty() || !isLog.test(start.text())) {
            return false;
        }
        // A restarted JVM can begin just as the last one did, so a file under the followed name is always new.
        boolean replaced = file.equals(left.path()) && isLive(file);
        return replaced || (!start.agreesWith(left.start()) && done.stream().noneMatch(start::agreesWith));
    }

    /** Whether the file is still there, under any name. */
    boolean contains(HeldFile followed) {
        return all().stream().map(FileStart::of).anyMatch(followed.start()::agreesWith);
    }

    /** Finds a file that was followed, under whatever name it has by now. Safe on any thread. */
    InputStream reopen(HeldFile followed, long offset) throws IOException {
        for (Path file : all()) {
            if (FileStart.of(file).agreesWith(followed.start()) && Files.size(file) > offset) {
                return new FileContent(file, 0).open(offset);
            }
        }
        throw new EOFException();
    }

    private List<Path> all() {
        List<Path> files = new ArrayList<>(List.of(path));
        files.addAll(parts());
        return files;
    }

    private static long modifiedNanos(Path file) {
        try {
            return Files.getLastModifiedTime(file).to(TimeUnit.NANOSECONDS);
        } catch (IOException e) {
            return Long.MAX_VALUE;
        }
    }
}
