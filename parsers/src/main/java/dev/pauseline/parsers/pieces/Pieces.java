package dev.pauseline.parsers.pieces;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a long log's lines into pieces, has them read side by side, and joins them in order. A piece counts only if its
 * reader was at the cut in the very state of the front. Otherwise the front reads it, so any cut gives the same result.
 */
public final class Pieces {
    /** Enough for any JVM's start-up lines. */
    private static final int HEAD_BYTES = 1 << 15;

    /** The lead-in doubles whenever a piece is refused, until it is so many times as long, and shrinks slowly. */
    private static final int LONGEST_LEAD_IN = 16;

    /** With this many more pieces refused than joined, the other threads only waste their cores. */
    private static final int PATIENCE = 16;

    private final LogFormat format;
    private final Front front;
    private final PiecePlan plan;
    private final LineBatch head;
    private final Deque<Piece> underWay = new ArrayDeque<>();
    private final Deque<LineBatch> spare = new ArrayDeque<>();
    private final Line cursor = new Line();

    /** The lines of the next piece, from {@link #cut} on. Null while the front reads each line as it comes. */
    private @Nullable LineBatch gathered;

    private int cut;
    private int fullBytes;
    private long aloneBytes;
    private final int headBytes;
    private int leadInBytes;
    private int refusedLessJoined;

    public Pieces(LogFormat format, Front front, PiecePlan plan) {
        this.format = format;
        this.front = front;
        this.plan = plan;
        aloneBytes = format.readsInPieces() ? plan.aloneBytes() : Long.MAX_VALUE;
        headBytes = aloneBytes == Long.MAX_VALUE ? 0 : (int) Math.min(HEAD_BYTES, aloneBytes);
        head = new LineBatch(headBytes);
        leadInBytes = plan.leadInBytes();
    }

    /** Takes each line in turn. The stamp is its wrapper's, or empty. */
    public void read(Line line, String stamp) {
        LineBatch batch = gathered;
        if (batch == null) {
            readAlone(line, stamp);
            return;
        }
        batch.add(line, stamp);
        if (batch.bytes() >= fullBytes) {
            handOut(batch);
        }
    }

    /** Brings the front up to the latest line, for whoever needs it or its run. */
    public void catchUp() {
        LineBatch batch = gathered;
        if (batch != null) {
            while (!underWay.isEmpty()) {
                join(underWay.remove());
            }
            readByFront(batch, cut);
            gathered = null;
            spare.clear();
            aloneBytes = plan.pieceBytes();
        }
    }

    private void readAlone(Line line, String stamp) {
        if (head.bytes() < headBytes) {
            head.add(line, "");
        }
        aloneBytes -= line.end() - line.start() + 1;
        front.reader().read(line);
        front.noteStamp(line, stamp);
        if (aloneBytes <= 0 && isWorthCutting()) {
            gather(newBatch());
        }
    }

    /** After a restart the front remembers the earlier JVM, of which the head and a lead-in tell nothing. */
    private boolean isWorthCutting() {
        return front.runsStarted() == 1 && refusedLessJoined < PATIENCE;
    }

    private void handOut(LineBatch batch) {
        while (!underWay.isEmpty()
                && (underWay.size() >= plan.threads() || underWay.element().isRead())) {
            join(underWay.remove());
        }
        if (!isWorthCutting()) {
            catchUp();
            return;
        }
        LineBatch next = newBatch();
        next.addEndOf(batch, leadInBytes);
        if (cut == 0) {
            // The first batch has no lead-in.
            readByFront(batch, 0);
            spare.add(batch);
        } else {
            underWay.add(new Piece(format, front.run(), head, batch, cut));
        }
        gather(next);
    }

    private void gather(LineBatch leadIn) {
        gathered = leadIn;
        cut = leadIn.size();
        fullBytes = leadIn.bytes() + plan.pieceBytes();
    }

    private void join(Piece piece) {
        LineBatch lines = piece.lines;
        if (front.runsStarted() == 1 && piece.takeOver(front)) {
            refusedLessJoined = Math.max(-PATIENCE, refusedLessJoined - 1);
            leadInBytes = Math.max(plan.leadInBytes(), leadInBytes - leadInBytes / 32);
            for (int index = piece.cut; lines.hasStamps() && index < lines.size(); index++) {
                front.noteStamp(lines.show(index, cursor), lines.stamp(index));
            }
        } else {
            refusedLessJoined++;
            leadInBytes = Math.min(2 * leadInBytes, LONGEST_LEAD_IN * plan.leadInBytes());
            readByFront(lines, piece.cut);
        }
        if (piece.isRead()) {
            spare.add(lines);
        }
    }

    private void readByFront(LineBatch lines, int from) {
        for (int index = from; index < lines.size(); index++) {
            front.reader().read(lines.show(index, cursor));
            front.noteStamp(cursor, lines.stamp(index));
        }
    }

    private LineBatch newBatch() {
        LineBatch batch = spare.isEmpty() ? new LineBatch(leadInBytes + plan.pieceBytes()) : spare.remove();
        batch.clear();
        return batch;
    }
}
