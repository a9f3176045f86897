package dev.pauseline.parsers.spi;

import dev.pauseline.model.source.SourceText;
import java.io.IOException;
import java.io.InputStream;

/** One file as a {@link DocumentFormat} gets it, wherever it came from. */
public interface Document {
    /** For messages: "gc.xml", or "gc.xml in logs.zip". */
    String name();

    /**
     * The content: unpacked, without a byte-order mark or leading NULs, and as UTF-8 if it was UTF-16. Reading it
     * reports progress and may throw a {@link java.util.concurrent.CancellationException}. It needs no closing.
     */
    InputStream stream() throws IOException;

    /** Its lines, once it has been read. */
    SourceText text();
}
