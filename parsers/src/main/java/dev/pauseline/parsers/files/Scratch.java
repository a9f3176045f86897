package dev.pauseline.parsers.files;

import java.io.IOException;

/** Room for bytes that are made during a read and can be read again. */
public interface Scratch extends Content {
    /** Returns the offset at which they begin. */
    long add(byte[] bytes) throws IOException;
}
