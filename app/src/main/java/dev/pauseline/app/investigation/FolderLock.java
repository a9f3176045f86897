package dev.pauseline.app.investigation;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Lets one instance of Pauseline at a time change the files of the settings folder. */
public final class FolderLock {
    /** Reads a file, and writes it again. */
    public interface Change {
        void make() throws IOException;
    }

    private FolderLock() {}

    /** Synchronized, since a file's lock belongs to the whole process. */
    public static synchronized void change(Path file, Change change) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        // Writing replaces the file, so the lock is on another.
        try (FileChannel lock = FileChannel.open(
                file.resolveSibling("settings.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            change.make();
        }
    }
}
