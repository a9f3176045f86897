package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.parsers.formats.capture.SnapshotFormat;
import dev.pauseline.parsers.formats.capture.SnapshotWriter;
import dev.pauseline.parsers.read.GcLines;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/**
 * What a tab shows, as a file that opens to the same and holds no secret. It can be written on any thread. Two are equal
 * if they show the same data.
 */
public interface Snapshot extends OutputFile.Content {
    /** The tab's title. */
    String name();

    /** "gc.log.snapshot". */
    default String fileName() {
        return fileName(name(), "");
    }

    /** The addition is short, and fit for a file's name. */
    static String fileName(String name, String addition) {
        String plain = name.replaceAll("[/\\\\:*?\"<>|\\p{C}]|^\\.", "_");
        // File systems allow 255 bytes, and a character can take three.
        return plain.substring(0, Math.min(plain.length(), 70)).replaceAll("\\p{Cs}", "")
                + addition
                + SnapshotFormat.SUFFIX;
    }

    /** With gzip, and for its owner alone. */
    default void writePacked(Path file) throws IOException {
        GzipParameters fast = new GzipParameters();
        fast.setCompressionLevel(Deflater.BEST_SPEED);
        OutputFile.writePrivate(file, out -> {
            try (OutputStream packed = new GzipCompressorOutputStream(out, fast)) {
                writeTo(packed);
            }
        });
    }

    /** Runs, whose events keep their GC lines if the tab can show those, and of heap dumps only their analysis. */
    record OfRuns(String name, List<Timeline> runs, List<HeapDump> dumps, boolean withLines) implements Snapshot {
        @Override
        public void writeTo(OutputStream out) throws IOException {
            SnapshotWriter.write(runs, dumps, withLines ? GcLines::of : (text, own) -> List.of(), out);
        }
    }
}
