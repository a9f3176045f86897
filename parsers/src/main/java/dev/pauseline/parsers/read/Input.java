package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import java.util.List;

/**
 * What one read found, which is never nothing.
 *
 * @param runs oldest first, each with the dumps that were taken of it
 * @param dumps all of them, oldest first
 * @param warnings of files that were left out, if there is no run to carry them
 */
public record Input(List<Timeline> runs, List<HeapDump> dumps, List<String> warnings) {

    public static Input of(List<Timeline> runs) {
        return new Input(runs, List.of(), List.of());
    }
}
