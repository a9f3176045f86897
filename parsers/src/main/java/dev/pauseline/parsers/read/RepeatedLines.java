package dev.pauseline.parsers.read;

import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogFormat.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes out lines and batches that were shipped twice, before a reader takes them for more pauses or for a restart.
 *
 * <p>A JVM writes many a line twice itself, so a line that has come before only waits. If one follows that proves a
 * repeat, all the lines around it that came in the same order before are dropped. Otherwise they are read.
 *
 * <p>Without dates, a copy of a log from its start could be a restart. It is a repeat if the log then goes on.
 */
final class RepeatedLines {
    interface Receiver {
        LogFormat format();

        /** Takes a line that has waited. */
        void read(Line line);

        /** Takes the number of a line that is dropped. */
        void passOver(long line);
    }

    private static final int MOST_WAITING = 1000;
    /** Two starts of a JVM can write the same lines at the same uptimes, but not for this long. */
    private static final double START_UP_SECONDS = 10;
    /** Nor do they write a whole batch alike, once they are past their headers. */
    private static final double HEADER_SECONDS = 0.2;
    /** Fewer lines can come twice in a row within a millisecond. */
    private static final int FEWEST_IN_BATCH = 10;
    /** In a burst of safepoints, fewer lines can each come twice by chance. */
    private static final int PAIRS_THAT_PROVE = 8;
    /** After this many repeats, the next needs no more proof than a time stamp. */
    private static final int HABIT = 2;

    /** @param position null for a line without time or GC id */
    private record Waiting(HeldLine line, @Nullable Position position) {}

    private final Receiver receiver;
    private RecentLines recent = new RecentLines();
    private final List<Waiting> waiting = new ArrayList<>();
    private final Line held = new Line();
    /** How many lines lie between the latest repeat and its original. */
    private int distance;
    /** How many more lines that repeat can have. */
    private int left;

    private int proven;
    /** Whether the latest repeat could be a restart, so that all its lines wait. */
    private boolean mayBeRestart;

    RepeatedLines(Receiver receiver) {
        this.receiver = receiver;
    }

    /** True if the line is to be read now. Any that waited before it have then been given to the receiver. */
    boolean isNew(Line line) {
        // A quotation is for the reader to judge.
        int twin = line.followsText() ? 0 : recent.add(line);
        boolean goesOnRepeating = !line.followsText() && recent.repeats(0, distance);
        if (left > 0 && goesOnRepeating) {
            left--;
            if (mayBeRestart) {
                hold(line);
            } else {
                receiver.passOver(line.number());
            }
            return false;
        } else if (mayBeRestart) {
            if (left > 0 || goesOnRepeating || goesBack(line)) {
                release();
                return true;
            }
            mayBeRestart = false;
            proven++;
            dropLast(distance);
        }
        left = 0;
        if (twin > 0) {
            holdOrDrop(line, twin);
        } else if (!waiting.isEmpty()) {
            release();
        }
        return twin == 0;
    }

    /** Gives the receiver the lines that wait. */
    void release() {
        for (Waiting each : waiting) {
            each.line().copyTo(held);
            receiver.read(held);
        }
        waiting.clear();
        if (mayBeRestart) {
            mayBeRestart = false;
            left = 0;
            recent = new RecentLines();
        }
    }

    private boolean goesBack(Line line) {
        double reached =
                positionsOf(waiting).stream().mapToDouble(Position::order).max().orElse(0);
        return receiver.format()
                .positionOf(line)
                .filter(next -> next.order() < reached / 2)
                .isPresent();
    }

    private @Nullable Position hold(Line line) {
        Position position =
                line.peek() > ' ' ? receiver.format().positionOf(line).orElse(null) : null;
        waiting.add(new Waiting(new HeldLine(line, ""), position));
        return position;
    }

    private void holdOrDrop(Line line, int twin) {
        boolean placed = hold(line) != null;
        if (proven > 0 && waiting.size() >= distance && matching(distance) == distance) {
            // Batches tend to be of one size.
            dropLast(distance);
        } else if ((placed || waiting.size() >= twin) && provesRepeat(twin)) {
            int count = matching(twin);
            distance = twin;
            left = twin - count;
            mayBeRestart = proven == 0 && twin > 1 && isUndatedStart(count);
            if (!mayBeRestart) {
                proven++;
                dropLast(count);
            }
        } else if (waiting.size() >= MOST_WAITING) {
            release();
        }
    }

    private boolean isUndatedStart(int count) {
        List<Position> positions = positionsOf(last(count));
        return Double.isNaN(positions.get(0).epochSeconds())
                && (recent.isFirst(count - 1 + distance) || positions.stream().anyMatch(each -> each.gcId() == 0));
    }

    private List<Waiting> last(int count) {
        return waiting.subList(waiting.size() - count, waiting.size());
    }

    private static List<Position> positionsOf(List<Waiting> lines) {
        List<Position> positions = new ArrayList<>();
        for (Waiting each : lines) {
            if (each.position() != null) {
                positions.add(each.position());
            }
        }
        return positions;
    }

    /** How many of the last waiting lines are the same as those at this distance before them. */
    private int matching(int back) {
        int count = 0;
        while (count < Math.min(waiting.size(), back) && recent.repeats(count, back)) {
            count++;
        }
        return count;
    }

    private boolean provesRepeat(int twin) {
        List<Waiting> same = last(matching(twin));
        List<Position> positions = positionsOf(same);
        if (positions.isEmpty()) {
            return false;
        }
        long writtenOnce = same.stream().filter(this::isWrittenOnce).count();
        Position last = positions.get(positions.size() - 1);
        boolean rightAfterItself = same.size() == twin;
        if ((twin == 1 && comeInPairs()) || writtenOnce > 1 || (writtenOnce > 0 && rightAfterItself)) {
            return true;
        }
        boolean ofOneStart = !Double.isNaN(last.epochSeconds()) || last.uptimeSeconds() > START_UP_SECONDS;
        if (rightAfterItself
                && twin >= FEWEST_IN_BATCH
                && (ofOneStart || last.gcId() >= 0 || last.uptimeSeconds() > HEADER_SECONDS)) {
            return true;
        }
        return proven >= HABIT
                || (ofOneStart
                        && (writtenOnce > 0 || last.order() != positions.get(0).order()));
    }

    private boolean isWrittenOnce(Waiting each) {
        each.line().copyTo(held);
        return receiver.format().isWrittenOnce(held);
    }

    /** Whether each of the latest lines came twice, or each from the start. */
    private boolean comeInPairs() {
        for (int ago = 2; ago < 2 * PAIRS_THAT_PROVE; ago += 2) {
            if (!recent.repeats(ago, 1) || recent.repeats(ago - 2, 2)) {
                return false;
            } else if (recent.isFirst(ago + 1)) {
                break;
            }
        }
        return true;
    }

    private void dropLast(int count) {
        List<Waiting> dropped = List.copyOf(last(count));
        last(count).clear();
        release();
        dropped.forEach(each -> receiver.passOver(each.line().number()));
    }
}
