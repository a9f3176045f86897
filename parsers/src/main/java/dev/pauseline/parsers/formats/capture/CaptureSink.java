package dev.pauseline.parsers.formats.capture;

import java.io.IOException;
import java.util.List;

/** Where a recorder puts its entries. It is called by one thread at a time. */
public interface CaptureSink {
    /** The first entry of all is the description of the JVM. */
    void append(List<Entry> entries) throws IOException;
}
