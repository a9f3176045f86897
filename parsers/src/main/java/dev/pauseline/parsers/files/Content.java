package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;

/** The decoded bytes of one file, which can be read again from any point. */
public interface Content {
    InputStream open(long offset) throws IOException;
}
