package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads ZGC's cycles: "Garbage Collection (Warmup)", or with generations "Major Collection" and "Minor Collection".
 * Minor ones run inside a major one, so two can be open.
 */
final class ZCycles implements Section {
    private static final String SINGLE = "Garbage Collection";
    private static final String MAJOR = "Major Collection";
    private static final String MINOR = "Minor Collection";
    private static final String ABORTED = " Aborted";
    private static final Token[] CYCLES = {Token.of(SINGLE + " ("), Token.of(MAJOR + " ("), Token.of(MINOR + " (")};
    private static final Token[] GENERATIONS = {Token.of("Young Generation"), Token.of("Old Generation")};
    private static final Token MAX_CAPACITY = Token.of("Max Capacity: ");

    private static final Token EDEN = Token.of("Eden ");

    private static final class Cycle {
        final EventDraft event = new EventDraft();
        final ZHeapTable table = new ZHeapTable();
        boolean overlapped;
    }

    private final TimelineBuilder timeline;
    private final PendingEvents pending;
    private final WordingClues clues;
    private final transient Headline headline = new Headline();
    private @Nullable Cycle earlier;
    private @Nullable Cycle later;
    private long firstCycleLine;
    private boolean anyPause;
    private double fullestPercent;
    private double markStart = Double.NaN;
    private double edenCountedAt = Double.NaN;

    ZCycles(TimelineBuilder timeline, PendingEvents pending, WordingClues clues) {
        this.timeline = timeline;
        this.pending = pending;
        this.clues = clues;
    }

    /** At debug level the steps inside a pause are logged as "Pause ..." too. */
    static boolean isStepOfPause(String title) {
        return title.startsWith("Pause Roots") || title.startsWith("Pause Mark Try") || namesThread(title);
    }

    /** Whether the title is that of one thread's share of a phase. */
    static boolean namesThread(String title) {
        return title.endsWith(")")
                && (title.contains("Worker") || title.contains("Driver") || title.endsWith("(VM Thread)"));
    }

    @Override
    public boolean canStartWith(char initial) {
        return true;
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        double gcId = prefix.gcId();
        String generation = prefix.generation();
        if (!prefix.hasGcId()) {
            return false;
        } else if (line.startsWithAny(CYCLES)) {
            return headline.read(line) && readCycle(gcId, time);
        } else if (timeline.jvm().collector() != Collector.Z) {
            return false;
        } else if (line.skip(MAX_CAPACITY)) {
            timeline.jvm().set(JvmFact.MAX_HEAP, line.size());
            return true;
        } else if (line.skip(EDEN)) {
            return readEden(line);
        } else if (ZHeapTable.couldBe(line)) {
            return cycleOf(gcId).table.read(line, generation);
        }
        return line.startsWithAny(GENERATIONS) && headline.read(line) && readPart(generation, gcId, time);
    }

    /** Hears of a pause or a concurrent phase. */
    void note(EventDraft event) {
        if (timeline.jvm().collector() != Collector.Z) {
            return;
        }
        EventDraft cycle = cycleOf(event.gcId).event;
        if (event.kind.isPause()) {
            anyPause = true;
            event.cause = cycle.cause;
        }
        if (event.kind == EventKind.INITIAL_MARK) {
            markStart = event.start;
        }
        // In a log without start lines, the cycle's first pause marks its start.
        if (event.kind == EventKind.INITIAL_MARK && Double.isNaN(cycle.start)) {
            cycle.start = event.start;
            cycle.includeLine(event.firstLine());
        }
    }

    void finish() {
        earlier = null;
        later = null;
        if (firstCycleLine > 0 && !anyPause) {
            String message = "the log has ZGC's cycles but none of their pauses, which need -Xlog:gc*";
            timeline.diagnostics().warn(firstCycleLine, ProblemKind.PAUSES_NOT_LOGGED, message);
            firstCycleLine = 0;
        }
    }

    /** The age table's row "Eden 1M (1%) 44M (35%)": live and garbage are all that was allocated between two mark starts. */
    private boolean readEden(Line line) {
        line.skipSpaces();
        double live = line.size();
        line.skipPast(')');
        line.skipSpaces();
        double bytes = live + line.size();
        if (Double.isNaN(bytes)) {
            return false;
        }
        if (markStart > edenCountedAt) {
            timeline.add(
                    markStart,
                    new Sample<>(AllocationField.class)
                            .set(AllocationField.BYTES, bytes)
                            .set(AllocationField.SECONDS, markStart - edenCountedAt));
        }
        edenCountedAt = markStart;
        return true;
    }

    private boolean readCycle(double gcId, double time) {
        String title = headline.title();
        int close = title.lastIndexOf(')');
        int open = title.indexOf('(');
        if (close < open) {
            return false;
        }
        Cycle cycle = cycleOf(gcId);
        EventDraft event = cycle.event;
        event.name = title.startsWith(SINGLE) ? SINGLE : title.startsWith(MAJOR) ? MAJOR : MINOR;
        event.kind = event.name.equals(MINOR) ? EventKind.YOUNG_CYCLE : EventKind.CYCLE;
        event.cause = title.substring(open + 1, close);
        event.includeLine(headline.lineNumber());
        clues.noteZCycle(!event.name.equals(SINGLE));
        // Stalls are logged under the same tag and level as this line.
        timeline.coverage().showsStalls();
        if (title.endsWith(ABORTED)) {
            event.flags.add(EventFlag.ABORTED);
        } else if (!headline.hasHeap()) {
            event.start = time;
            return true;
        }
        end(cycle, time);
        return true;
    }

    /** Without its header a log gives the maximum only through whole percents, of which the highest tells best. */
    private void inferMaxHeap(SizeChange change) {
        if (change.percentBefore() > fullestPercent && !timeline.jvm().isStated(JvmFact.MAX_HEAP)) {
            fullestPercent = change.percentBefore();
            timeline.jvm()
                    .infer(JvmFact.MAX_HEAP, Math.rint(100 * change.before() / fullestPercent / (1 << 20)) * (1 << 20));
        }
    }

    private void end(Cycle cycle, double time) {
        EventDraft event = cycle.event;
        if (headline.hasDuration()) {
            headline.close(event, event.gcId, time);
        } else {
            event.duration = Math.max(0, time - event.start);
        }
        if (headline.hasHeap()) {
            headline.heap().storeIn(event.heap());
            inferMaxHeap(headline.heap());
            cycle.table.storeIn(event.heap(), cycle.overlapped);
            firstCycleLine = firstCycleLine > 0 ? firstCycleLine : headline.lineNumber();
        }
        if (!Double.isNaN(event.duration)) {
            pending.add(event);
        } else if (event.hasHeap()) {
            // A cycle without a length is no event, so its reading keeps the cause.
            pending.add(time, event.heap().label(event.cause));
        }
        if (later != null && later.event.gcId == event.gcId) {
            later = earlier;
        }
        earlier = null;
    }

    /** The collection of one generation. Its figures are the whole heap's, which the cycle's own line has too. */
    private boolean readPart(String generation, double gcId, double time) {
        if (headline.hasDuration()) {
            EventDraft part = new EventDraft();
            part.kind = EventKind.CONCURRENT_PHASE;
            part.name = generation + headline.title();
            headline.close(part, gcId, time);
            pending.add(part);
        }
        return true;
    }

    private Cycle cycleOf(double gcId) {
        if (later != null && later.event.gcId == gcId) {
            return later;
        } else if (earlier != null && earlier.event.gcId == gcId) {
            return earlier;
        }
        Cycle cycle = new Cycle();
        cycle.event.gcId = gcId;
        // Of two cycles that never ended, the major one may still be running.
        if (later != null && (earlier == null || !earlier.event.name.equals(MAJOR))) {
            earlier = later;
        }
        if (earlier != null) {
            earlier.overlapped = true;
        }
        later = cycle;
        return cycle;
    }
}
