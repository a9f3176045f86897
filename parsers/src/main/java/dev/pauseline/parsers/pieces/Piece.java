package dev.pauseline.parsers.pieces;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Some lines of a log, which a reader of their own reads on another thread. That reader first reads the head of the log
 * and a lead-in, which nearly always leaves it in the state of one that has read all before them.
 */
final class Piece {
    /** Gives the reader its builder. Once it has taken over, its runs are the log's. */
    private static final class OwnRuns implements Runs {
        final TimelineBuilder run;

        @Nullable
        Runs real;

        int started;

        OwnRuns(TimelineBuilder run) {
            this.run = run;
        }

        @Override
        public TimelineBuilder start() {
            return real != null ? real.start() : started++ == 0 ? run : run.newPiece();
        }

        @Override
        public void resume(TimelineBuilder earlier) {
            if (real != null) {
                real.resume(earlier);
            }
        }
    }

    private record Result(LogReader reader, List<@Nullable Object> stateAtCut) {}

    final LineBatch lines;

    /** The index of its first own line. Those before are the lead-in. */
    final int cut;

    private final OwnRuns runs;
    private final CompletableFuture<@Nullable Result> result;

    Piece(LogFormat format, TimelineBuilder run, LineBatch head, LineBatch lines, int cut) {
        this.lines = lines;
        this.cut = cut;
        OwnRuns own = new OwnRuns(run.newPiece());
        runs = own;
        result = CompletableFuture.supplyAsync(() -> read(format, own, head, lines, cut), Piece::start);
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "pauseline-piece");
        thread.setDaemon(true);
        thread.start();
    }

    private static Result read(LogFormat format, OwnRuns runs, LineBatch head, LineBatch lines, int cut) {
        LogReader reader = format.newReader(runs);
        head.giveTo(reader, 0, head.size());
        reader.finish();
        lines.giveTo(reader, 0, cut);
        runs.run.cut();
        List<@Nullable Object> stateAtCut = ReaderState.of(reader);
        lines.giveTo(reader, cut, lines.size());
        return new Result(reader, stateAtCut);
    }

    boolean isRead() {
        return result.isDone();
    }

    /** Waits for the piece, and has its reader take the front's place. False if the front must read the lines itself. */
    boolean takeOver(Front front) {
        // What failed here fails again there.
        Result read = result.exceptionally(failure -> null).join();
        if (read == null
                || runs.started != 1
                || !read.stateAtCut().equals(ReaderState.of(front.reader()))
                || !runs.run.takeOver(front.run())) {
            return false;
        }
        runs.real = front;
        front.replace(read.reader(), runs.run);
        return true;
    }
}
