package dev.pauseline.parsers.repair;

import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.lines.LineSplitter;
import java.io.IOException;
import java.util.List;

/** One pass over the lines of a file, which makes one or more mended files of them. */
interface Repair extends LineSplitter.Receiver {
    /** Begins a pass that keeps its results in this room. */
    interface Kind {
        Repair start(Scratch scratch);
    }

    /** What it does to a file, to follow the file's name. */
    String description();

    /** Called after the last line. */
    List<MendedText> finish() throws IOException;
}
