package dev.pauseline.model.source;

import java.io.IOException;
import java.util.List;

/**
 * Reads a run's raw lines back, since the timeline does not keep them. Lines are numbered on through all the files
 * of a read, so that an event split between two files is still one range.
 */
public interface SourceText {
    /** A line as the user finds it: in which file, and where, counted from 1. */
    record Location(String file, long line) {}

    record Line(Location location, String text) {}

    Location locate(long line);

    /** Both ends included. It can take a while, so keep it off a UI thread. */
    List<Line> read(long first, long last) throws IOException;
}
