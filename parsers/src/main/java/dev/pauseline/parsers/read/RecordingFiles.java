package dev.pauseline.parsers.read;

import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.formats.jfr.RecordingReader;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The recordings of a read of several files. A repository has a file for each chunk, so those that may be of one JVM go
 * to one reader, oldest first.
 */
final class RecordingFiles {
    private record Part(InputFile file, ChunkHeader first) {}

    private final RunList runs;
    private final FileProblems problems;
    private final ReadProgress progress;
    private final List<Part> parts = new ArrayList<>();
    /** Where a run goes that begins in the file that is being read. */
    private @Nullable Runs ofOpenFile;

    RecordingFiles(RunList runs, FileProblems problems, ReadProgress progress) {
        this.runs = runs;
        this.problems = problems;
        this.progress = progress;
    }

    /** A file without a header to place it by is read at once. */
    void add(InputFile file) throws IOException {
        ChunkHeader first;
        try (InputStream in = file.open()) {
            first = ChunkHeader.of(in.readNBytes(ChunkHeader.BYTES)).orElse(null);
        }
        if (first != null && first.isPlausible()) {
            parts.add(new Part(file, first));
        } else {
            read(List.of(file));
        }
    }

    void read() throws IOException {
        // Of two copies of a chunk, the longer is the later and comes first.
        parts.sort(Comparator.comparingLong((Part part) -> part.first().epochNanos())
                .thenComparingLong(part -> -part.first().size()));
        List<List<Part>> chains = new ArrayList<>();
        for (Part part : parts) {
            List<Part> chain = chains.stream()
                    .filter(earlier ->
                            mayBeOfOneJvm(earlier.get(earlier.size() - 1).first(), part.first()))
                    .min(Comparator.comparingLong(earlier -> Math.abs(part.first()
                            .nanosAfter(earlier.get(earlier.size() - 1).first()))))
                    .orElseGet(ArrayList::new);
            if (chain.isEmpty()) {
                chains.add(chain);
            }
            chain.add(part);
        }
        for (List<Part> chain : chains) {
            read(chain.stream().map(Part::file).toList());
        }
    }

    /** The reader tells apart JVMs that only started together. */
    private static boolean mayBeOfOneJvm(ChunkHeader earlier, ChunkHeader later) {
        return later.adjoins(earlier) || later.sharesOriginWith(earlier);
    }

    private void read(List<InputFile> files) throws IOException {
        RecordingReader reader =
                new RecordingReader(() -> Objects.requireNonNull(ofOpenFile).start());
        for (InputFile file : files) {
            if (files.size() > 1) {
                reader.beginPart(file.name().brief());
            }
            RunList.Group group = runs.group(file.name(), file.modifiedMillis());
            try (FileDocument document = new FileDocument(file, progress)) {
                ofOpenFile = () -> group.start(Format.JFR, "", document.text());
                reader.read(document.stream());
            }
            file.damageWarning().ifPresent(warning -> reader.report(ProblemKind.UNREADABLE, warning));
        }
        try {
            reader.finish(files.get(0).name().full());
        } catch (RefusedInputException e) {
            problems.leftOut(files.get(0).name(), String.valueOf(e.getMessage()));
        }
    }
}
