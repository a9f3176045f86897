package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.files.TemporaryFile;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Consumer;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording one chunk at a time. Each chunk goes to the JDK's parser as a file of its own, so that a damaged
 * or unfinished one costs only itself, and so that the end of a chunk, where events can be put in order, is known. A
 * live source can give it one download after another.
 */
public final class RecordingReader {
    private static final int COPY_BUFFER_BYTES = 1 << 16;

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
        TemporaryFile.withPath(copy -> {
            boolean more = true;
            while (more) {
                more = readChunk(in, copy, chunks + 1);
            }
        });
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
    private boolean readChunk(InputStream in, Path copy, int number) throws IOException {
        byte[] start = in.readNBytes(ChunkHeader.BYTES);
        if (start.length == 0) {
            return false;
        }
        chunks++;
        ChunkHeader header = ChunkHeader.of(start).orElse(null);
        if (header != null && header.majorVersion() == 0) {
            report("it is in the format of Oracle JDK 7 and 8, which only JDK Mission Control reads");
            return false;
        }
        if (header == null || !header.isPlausible()) {
            report("chunk " + number + " is unfinished or has no valid header, and nothing from there on can be read");
            return false;
        }
        if (!copyChunk(start, header, in, copy)) {
            report("the file ends inside chunk " + number + ", and only whole chunks can be read");
            return false;
        }
        RecordedRun current = runOf(header);
        ChunkHeader before = previous;
        if (before != null && header.startNanos() <= before.startNanos()) {
            report("chunk " + number + " repeats or precedes the one before it, and is left out");
        } else if (readEvents(copy, header, number, current)) {
            if (before != null && !header.follows(before)) {
                report("the time before chunk " + number + " was not recorded, and counts in no figure");
                current.gap(before, header);
            }
            previous = header;
            current.learnEventTypes(copy);
            current.endChunk(header);
        } else {
            current.dropChunk();
        }
        return true;
    }

    /** False, with the reason reported, if the chunk cannot be used. */
    private boolean readEvents(Path chunk, ChunkHeader header, int number, RecordedRun into) {
        try {
            if (parse(chunk, into.readerOf(header))) {
                return true;
            }
            report("chunk " + number + " is damaged and cannot be read");
        } catch (IllegalArgumentException e) {
            // An event throws this for a field that it lacks. The fault can be ours or the file's, so name it and go
            // on.
            report("chunk " + number + " is left out, because Pauseline failed on one of its events (" + e + ")");
            failure = e;
        }
        return false;
    }

    private static boolean copyChunk(byte[] start, ChunkHeader header, InputStream in, Path copy) throws IOException {
        // The parser would wait for the writer to finish. The header describes all that was flushed, so read that.
        start[ChunkHeader.STATE_OFFSET] = 0;
        byte[] buffer = new byte[COPY_BUFFER_BYTES];
        try (OutputStream out = Files.newOutputStream(copy)) {
            out.write(start);
            long left = header.size() - start.length;
            while (left > 0) {
                int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
                if (count < 0) {
                    return false;
                }
                out.write(buffer, 0, count);
                left -= count;
            }
        }
        return true;
    }

    /** False if the JDK's parser finds the chunk damaged. What the consumer throws is no damage, and passes through. */
    static boolean parse(Path chunk, Consumer<RecordedEvent> consumer) {
        boolean inParser = true;
        try (RecordingFile file = new RecordingFile(chunk)) {
            while (file.hasMoreEvents()) {
                RecordedEvent event = file.readEvent();
                inParser = false;
                consumer.accept(event);
                inParser = true;
            }
            return true;
        } catch (IOException e) {
            return false;
        } catch (RuntimeException | InternalError | StackOverflowError e) {
            // The JDK's parser trusts its input, and fails on damage in all these ways.
            if (inParser) {
                return false;
            }
            throw e;
        }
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

    private void report(String problem) {
        refusal = problem;
        if (run != null) {
            run.warn(problem);
        }
    }
}
