package dev.pauseline.parsers.spi;

import java.io.IOException;
import java.io.InputStream;

/** One file as a {@link DocumentFormat} gets it, wherever it came from.  */
public interface Document {
    /** For messages: "gc.xml", or "gc.xml in logs.zip". */
    String name();

    /**
     * The content: unpacked, without a byte-order mark or leading NULs, and as UTF-8 if it was UTF-16. Reading it
     * reports progress and may throw a {@link java.util.concurrent.CancellationException}. It needs no closing.
     */
    InputStream stream() throws IOException;

    /** The number by which {@link dev.pauseline.model.SourceText} knows the first line of the stream. */
    long firstLine();

    /** Reports how much of the file is read, from 0 to 1, or NaN. Throws if the read is cancelled. */
    void progress(double fraction);
}
