package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.jfr.chunk.Chunk;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import dev.pauseline.parsers.formats.jfr.chunk.DamagedChunkException;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording one chunk at a time. One with damaged contents costs only itself, but a bad header or a cut ends the
 * read. At the end of each its events can be put in order. A live source can give it one download after another.
 */
public final class RecordingReader {
    /** What an array holds. The JVM starts a new chunk after about 12 MB. */
    private static final int LARGEST_CHUNK_BYTES = 2000 << 20;

    private final Runs runs;
    private final @Nullable Instant liveOrigin;
    private @Nullable RecordedRun run;
    private @Nullable ChunkHeader previous;
    private @Nullable IllegalArgumentException failure;
    private int chunks;
    private boolean foundRun;
    private String refusal =
            "it holds no garbage collection events and no allocation samples. Record with settings=default or settings=profile";

    public RecordingReader(Runs runs) {
        this(runs, null);
    }

    /** For a live source, whose collections are wanted at once. The origin is the clock time at the JVM's uptime 0. */
    public RecordingReader(Runs runs, @Nullable Instant liveOrigin) {
        this.runs = runs;
        this.liveOrigin = liveOrigin;
    }

    /** Reads whole chunks, which follow any that were read before. All that is settled is then in the run's builder. */
    public void read(InputStream in) throws IOException {
        PushbackInputStream chunked = new PushbackInputStream(in, ChunkHeader.BYTES);
        boolean more = true;
        while (more) {
            more = readChunk(chunked, chunks + 1);
        }
    }

    /**
     * Adds what was held back: the last collections, the facts about the JVM and the warnings.
     *
     * @throws RefusedInputException if nothing could be used, with a sentence that has this name
     */
    public void finish(String name) throws RefusedInputException {
        finishRun();
        if (!foundRun) {
            String message = name + " is a JFR recording that cannot be used: " + refusal + ".";
            throw failure == null ? new RefusedInputException(message) : new RefusedInputException(message, failure);
        }
    }

    /** Says that allocations were not sampled for a while, so that each thread's next sample holds its whole past. */
    public void breakOffSamples() {
        if (run != null) {
            run.breakOffSamples();
        }
    }

    /** Returns whether another chunk may follow. */
    private boolean readChunk(PushbackInputStream in, int number) throws IOException {
        byte[] start = in.readNBytes(ChunkHeader.BYTES);
        if (start.length == 0) {
            return false;
        }
        chunks++;
        ChunkHeader header = ChunkHeader.of(start).orElse(null);
        if (header != null && header.majorVersion() == 0) {
            report(
                    ProblemKind.UNREADABLE,
                    "it is in the format of Oracle JDK 7 and 8, which only JDK Mission Control reads");
            return false;
        }
        if (header == null || !header.isPlausible()) {
            report(
                    ProblemKind.DAMAGED,
                    "chunk " + number + " is unfinished or has no valid header, and nothing from there on can be read");
            return false;
        }
        if (header.size() > LARGEST_CHUNK_BYTES) {
            report(
                    ProblemKind.DAMAGED,
                    "chunk " + number + " is damaged or larger than " + (LARGEST_CHUNK_BYTES >> 20)
                            + " MB, and nothing from there on can be read");
            return false;
        }
        in.unread(start);
        byte[] bytes = in.readNBytes((int) header.size());
        if (bytes.length < header.size()) {
            report(
                    ProblemKind.CUT_SHORT,
                    "the file ends inside chunk " + number + ", and only whole chunks can be read");
            return false;
        }
        RecordedRun current = runOf(header);
        ChunkHeader before = previous;
        if (before != null && header.startNanos() <= before.startNanos()) {
            report(ProblemKind.REPEATED, "chunk " + number + " repeats or precedes the one before it, and is left out");
            return true;
        }
        ChunkHeader beforeGap = before == null || header.follows(before) ? null : before;
        if (beforeGap != null) {
            current.breakOffSamples();
        }
        if (readEvents(bytes, header, number, current)) {
            if (beforeGap != null) {
                report(
                        ProblemKind.MISSING,
                        "the time before chunk " + number + " was not recorded, and counts in no figure");
                current.gap(beforeGap, header);
            }
            previous = header;
            current.endChunk(header);
        } else {
            current.dropChunk();
        }
        return true;
    }

    /** False, with the reason reported, if the chunk cannot be used. */
    private boolean readEvents(byte[] bytes, ChunkHeader header, int number, RecordedRun into) {
        try {
            into.read(new Chunk(header, bytes));
            return true;
        } catch (DamagedChunkException e) {
            report(ProblemKind.DAMAGED, "chunk " + number + " is damaged and cannot be read");
        } catch (IllegalArgumentException e) {
            // An event throws this for a field that it lacks. The fault can be ours or the file's, so name it.
            report(
                    ProblemKind.DAMAGED,
                    "chunk " + number + " is left out, because Pauseline failed on one of its events (" + e + ")");
            failure = e;
        }
        return false;
    }

    private RecordedRun runOf(ChunkHeader header) {
        if (previous != null && !header.isOfSameJvm(previous)) {
            finishRun();
        }
        if (run == null) {
            run = new RecordedRun(runs, liveOrigin);
        }
        return run;
    }

    private void finishRun() {
        if (run != null) {
            foundRun |= run.finish();
        }
        run = null;
        previous = null;
    }

    private void report(ProblemKind kind, String problem) {
        refusal = problem;
        if (run != null) {
            run.warn(kind, problem);
        }
    }
}
