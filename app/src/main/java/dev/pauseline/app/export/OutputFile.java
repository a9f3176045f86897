package dev.pauseline.app.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/** Writes a file whole or not at all: beside the target and out of others' sight, and then in its place. */
public final class OutputFile {
    /** Produces the bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /**
     * A file that is replaced keeps its permissions, and a new one gets the user's usual ones.
     *
     * @throws IOException with a sentence for the user that names the file and the cause
     */
    public static void write(Path target, Content content) throws IOException {
        write(target, content, false);
    }

    /** For what can hold secrets: only its owner may read the file, whatever was there before. */
    public static void writePrivate(Path target, Content content) throws IOException {
        write(target, content, true);
    }

    private static void write(Path target, Content content, boolean isPrivate) throws IOException {
        if (Files.isDirectory(target)) {
            throw new IOException("Cannot write " + target + ": it is a folder.");
        }
        try {
            Path draft = Drafts.beside(target);
            try {
                fill(draft, content);
                setPermissions(draft, target, isPrivate);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Drafts.remove(draft);
            }
        } catch (IOException e) {
            throw new IOException("Cannot write " + target + ": " + cause(e) + ".", e);
        }
    }

    private static void fill(Path draft, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
            content.writeTo(out);
        }
        // Or a power cut could leave the new name with no content.
        try (RandomAccessFile written = new RandomAccessFile(draft.toFile(), "rw")) {
            written.getFD().sync();
        }
    }

    private static void setPermissions(Path draft, Path target, boolean isPrivate) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null || !(isPrivate || Files.isRegularFile(target))) {
            return;
        }
        try {
            view.setPermissions(PosixFilePermissions.fromString("rw-------"));
            if (!isPrivate) {
                PosixFileAttributes replaced = Files.readAttributes(target, PosixFileAttributes.class);
                view.setGroup(replaced.group());
                view.setPermissions(replaced.permissions());
            }
        } catch (FileSystemException refused) {
            // A disk without permissions, or a group that is not ours: then nobody else gets any.
        }
    }

    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "its folder does not exist";
        } else if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException system ? system.getReason() : e.getMessage());
    }
}
