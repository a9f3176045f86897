package dev.pauseline.app.window.compare;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.nio.file.Path;
import java.util.List;

/** One input of a comparison: a run that is open, or files that are still to be read. */
public record Candidate(String label, Loader loader) {
    public interface Loader {
        /** Oldest first. The comparison takes the latest. */
        List<Timeline> runs(ReadListener listener) throws RefusedInputException;
    }

    public static Candidate ofRun(String label, Timeline run) {
        return new Candidate(label, listener -> List.of(run));
    }

    public static Candidate ofFiles(String label, List<Path> paths) {
        return new Candidate(label, listener -> HeapGuardedReader.read(paths, listener, null));
    }

    @Override
    public String toString() {
        return label;
    }
}
