package dev.pauseline.parsers.files;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Content that lies in the user's file as it is, from a start on. */
public record FileContent(Path path, long start) implements Content {
    @Override
    public InputStream open(long offset) throws IOException {
        InputStream in = stream(path);
        try {
            in.skipNBytes(start + offset);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /**
     * Only a FileInputStream reads a pipe, but on Windows it would stop a JVM from renaming its log. An interrupt closes
     * neither kind of stream.
     */
    public static InputStream stream(Path path) throws IOException {
        return path.getFileSystem().equals(FileSystems.getDefault()) && !Files.isRegularFile(path)
                ? new FileInputStream(path.toFile())
                : Files.newInputStream(path);
    }
}
