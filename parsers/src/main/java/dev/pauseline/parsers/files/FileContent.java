package dev.pauseline.parsers.files;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Content that lies in the user's file as it is, from a start on. */
record FileContent(Path path, long start) implements Content {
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

    /** A FileInputStream where possible: it reads pipes too, and an interrupt does not close it. */
    public static InputStream stream(Path path) throws IOException {
        return path.getFileSystem().equals(FileSystems.getDefault())
                ? new FileInputStream(path.toFile())
                : Files.newInputStream(path);
    }
}
