package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;

/** The decoded bytes of one file, which can be read again from any point. */
public interface Content {
    InputStream open(long offset) throws IOException;

    /** Where the user's file has this line of the content. Both count from 1. */
    default long lineInFile(long line) {
        return line;
    }
}
