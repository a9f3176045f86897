package dev.pauseline.parsers.lines;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The first bytes of a file, by which it is known again under another name or as a copy.
 *
 * @param text the bytes as ISO 8859-1 text
 */
record FileStart(String text) {
    /** Enough to get past a JDK 8 header, which every part of a log repeats. */
    static final int BYTES = 4096;

    /** Empty for a file that cannot be read: rotation can take any file away at any time. */
    static FileStart of(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(BYTES));
        } catch (IOException e) {
            return new FileStart("");
        }
    }

    static FileStart of(byte[] bytes) {
        return new FileStart(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Whether both could be of one file, seen at different times. */
    boolean agreesWith(FileStart other) {
        return !isEmpty() && !other.isEmpty() && (text.startsWith(other.text) || other.text.startsWith(text));
    }
}
