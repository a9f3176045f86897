package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.formats.jfr.chunk.Chunk;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import dev.pauseline.parsers.formats.jfr.chunk.DamagedChunkException;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording one chunk at a time. One with damaged contents costs only itself, but a bad header or a cut ends the
 * read. At the end of each its events can be put in order. It can be given one file of a repository, or one download of a
 * live source, after another.
 */
public final class RecordingReader {
    /** What an array holds. The JVM starts a new chunk after about 12 MB. */
    private static final int LARGEST_CHUNK_BYTES = 2000 << 20;

    private final Runs runs;
    private final @Nullable Instant liveOrigin;
    private final RecordedJvms jvms = new RecordedJvms();
    private final List<TimelineBuilder> timelines = new ArrayList<>();
    /** Problems that came before any run. */
    private final List<Problem> early = new ArrayList<>();
    /** " of app.jfr", if there are several files. */
    private String ofPart = "";

    private @Nullable IllegalArgumentException failure;
    private int chunks;
    private boolean leftJvmOut;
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
            more = readChunk(chunked, "chunk " + (chunks + 1) + ofPart);
        }
    }

    /** Says that the chunks from here on are those of one of several files. */
    public void beginPart(String name) {
        ofPart = " of " + name;
        chunks = 0;
    }

    /**
     * Adds what was held back: the last collections, the facts about the JVM and the warnings.
     *
     * @throws RefusedInputException if nothing could be used, with a sentence that has this name
     */
    public void finish(String name) throws RefusedInputException {
        jvms.all().forEach(this::finish);
        jvms.all().clear();
        if (leftJvmOut) {
            timelines.forEach(
                    run -> run.diagnostics()
                            .warn(
                                    new Problem(
                                            ProblemKind.OTHER_LEFT_OUT,
                                            "the chunks of another JVM are damaged or hold no garbage collection events, and are left out")));
        }
        if (timelines.isEmpty()) {
            String message = name + " is a JFR recording that cannot be used: " + refusal + ".";
            throw failure == null ? new RefusedInputException(message) : new RefusedInputException(message, failure);
        }
    }

    /** Says that allocations were not sampled for a while, so that each thread's next sample holds its whole past. */
    public void breakOffSamples() {
        jvms.all().forEach(jvm -> jvm.run.breakOffSamples());
    }

    /** Returns whether another chunk may follow. */
    private boolean readChunk(PushbackInputStream in, String place) throws IOException {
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
                    place + " is unfinished or has no valid header, and nothing from there on can be read");
            return false;
        }
        if (header.size() > LARGEST_CHUNK_BYTES) {
            report(
                    ProblemKind.DAMAGED,
                    place + " is damaged or larger than " + (LARGEST_CHUNK_BYTES >> 20)
                            + " MB, and nothing from there on can be read");
            return false;
        }
        in.unread(start);
        byte[] bytes = in.readNBytes((int) header.size());
        if (bytes.length < header.size()) {
            report(ProblemKind.CUT_SHORT, "the file ends inside " + place + ", and only whole chunks can be read");
            return false;
        }
        RecordedJvms.Jvm current = jvms.current();
        // A live source has one run, to which nothing older can be added.
        boolean tooLate =
                liveOrigin != null && current != null && current.hasChunk && header.ticks() <= current.latest.ticks();
        if (jvms.hasRead(header) || tooLate) {
            report(ProblemKind.REPEATED, place + " is there twice, and counts once");
        } else {
            readContents(header, bytes, place);
        }
        return true;
    }

    private void readContents(ChunkHeader stated, byte[] bytes, String place) {
        RecordedJvms.Jvm jvm = null;
        try {
            Chunk chunk = new Chunk(stated, bytes);
            ChunkAuthor author = ChunkAuthor.of(chunk);
            jvm = writerOf(stated, author, place);
            long frequency = TickFrequency.of(chunk, author, jvm.hasChunk ? jvm.latest : null);
            if (frequency != stated.ticksPerSecond()) {
                report(
                        ProblemKind.INEXACT,
                        place + " states a frequency of " + Units.count(stated.ticksPerSecond())
                                + " ticks a second, but its own times show " + Units.count(frequency)
                                + ", which is used");
                chunk = new Chunk(stated.withTicksPerSecond(frequency), bytes);
            }
            readEvents(chunk, jvm, place);
            jvms.noteRead(jvm, chunk.header(), author);
        } catch (DamagedChunkException e) {
            drop(jvm, stated, place, " is damaged and cannot be read");
        } catch (IllegalArgumentException e) {
            // An event throws this for a field that it lacks. The fault can be ours or the file's, so name it.
            drop(jvm, stated, place, " is left out, because Pauseline failed on one of its events (" + e + ")");
            failure = e;
        }
    }

    private void readEvents(Chunk chunk, RecordedJvms.Jvm jvm, String place) {
        ChunkHeader header = chunk.header();
        boolean afterGap = jvm.hasChunk && !header.follows(jvm.latest);
        if (afterGap) {
            jvm.run.breakOffSamples();
        }
        jvm.run.read(chunk);
        if (afterGap) {
            report(ProblemKind.MISSING, "the time before " + place + " was not recorded, and counts in no figure");
            jvm.run.gap(jvm.latest, header);
        }
        if (header.open() && !jvm.author.isProfiler()) {
            report(
                    ProblemKind.CUT_SHORT,
                    "the JVM was killed or still running in " + place + ", so its last moments are missing");
        }
        jvm.run.endChunk(header);
    }

    private void drop(RecordedJvms.@Nullable Jvm known, ChunkHeader header, String place, String why) {
        RecordedJvms.Jvm jvm = known == null ? writerOf(header, ChunkAuthor.UNKNOWN, place) : known;
        jvm.run.dropChunk();
        report(ProblemKind.DAMAGED, place + why);
    }

    private RecordedJvms.Jvm writerOf(ChunkHeader header, ChunkAuthor author, String place) {
        RecordedJvms.Jvm jvm = liveOrigin == null ? jvms.writerOf(header, author) : jvms.current();
        if (jvm == null) {
            jvm = new RecordedJvms.Jvm(new RecordedRun(this::startRun, liveOrigin), author, header);
            if (jvms.isBehind(header, author)) {
                early.add(new Problem(
                        ProblemKind.OUT_OF_ORDER,
                        place + " precedes the one before it, so it begins a run of its own; open the files"
                                + " themselves to see them as one"));
            }
            for (Problem problem : early) {
                jvm.run.warn(problem.kind(), problem.message());
            }
            early.clear();
        }
        RecordedJvms.Jvm idlest = jvms.use(jvm);
        if (idlest != null) {
            finish(idlest);
        }
        return jvm;
    }

    private TimelineBuilder startRun() {
        TimelineBuilder timeline = runs.start();
        timelines.add(timeline);
        return timeline;
    }

    private void finish(RecordedJvms.Jvm jvm) {
        leftJvmOut |= !jvm.run.finish() && !jvm.author.isProfiler();
    }

    /** Warns the run whose chunk was read last. The problem is a clause. */
    public void report(ProblemKind kind, String problem) {
        refusal = kind.makesIncomplete() ? problem : refusal;
        RecordedJvms.Jvm current = jvms.current();
        if (current == null) {
            early.add(new Problem(kind, problem));
        } else {
            current.run.warn(kind, problem);
        }
    }
}
