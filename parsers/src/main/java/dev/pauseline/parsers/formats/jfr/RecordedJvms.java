package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JVMs whose chunks are being read. Finds the one that a chunk goes on from. */
final class RecordedJvms {
    /** Each holds its latest collections in memory. */
    private static final int MOST_OPEN = 64;

    static final class Jvm {
        final RecordedRun run;
        ChunkAuthor author;
        /** The last chunk that could be read, or until there is one the first that came. */
        ChunkHeader latest;

        boolean hasChunk;

        Jvm(RecordedRun run, ChunkAuthor author, ChunkHeader first) {
            this.run = run;
            this.author = author;
            this.latest = first;
        }

        boolean mayHaveWritten(ChunkHeader header, ChunkAuthor writer) {
            if (header.nanosAfter(latest) == 0 && header.follows(latest)) {
                // To the nanosecond, which is surer than a field that can be damaged.
                return true;
            }
            boolean named = writer.isStated() && writer.equals(author);
            return !writer.contradicts(author)
                    && (header.mayGoOnFrom(latest) || (named && header.nanosAfter(latest) >= 0));
        }
    }

    private record Start(long epochNanos, long ticks) {}

    /** The one that was used last comes last. */
    private final List<Jvm> open = new ArrayList<>();

    private final Set<Start> seen = new HashSet<>();

    boolean hasRead(ChunkHeader header) {
        return seen.contains(new Start(header.epochNanos(), header.ticks()));
    }

    void noteRead(Jvm jvm, ChunkHeader header, ChunkAuthor author) {
        seen.add(new Start(header.epochNanos(), header.ticks()));
        jvm.author = jvm.author.isStated() ? jvm.author : author;
        jvm.latest = header;
        jvm.hasChunk = true;
    }

    /** Null if the chunk goes on from none of them. */
    @Nullable
    Jvm writerOf(ChunkHeader header, ChunkAuthor author) {
        return open.stream()
                .filter(jvm -> jvm.mayHaveWritten(header, author))
                .min(Comparator.comparingLong(jvm -> Math.abs(header.nanosAfter(jvm.latest))))
                .orElse(null);
    }

    /** Whether a later chunk of this chunk's JVM has been read. */
    boolean isBehind(ChunkHeader header, ChunkAuthor author) {
        return open.stream().anyMatch(jvm -> !author.contradicts(jvm.author) && jvm.latest.mayGoOnFrom(header));
    }

    /** Makes this the current one. Returns one that has had to make room, if any. */
    @Nullable
    Jvm use(Jvm jvm) {
        open.remove(jvm);
        open.add(jvm);
        return open.size() > MOST_OPEN ? open.remove(0) : null;
    }

    @Nullable
    Jvm current() {
        return open.isEmpty() ? null : open.get(open.size() - 1);
    }

    List<Jvm> all() {
        return open;
    }
}
