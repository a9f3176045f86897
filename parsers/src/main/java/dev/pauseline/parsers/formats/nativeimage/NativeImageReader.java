package dev.pauseline.parsers.formats.nativeimage;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.parsers.formats.hotspot.CollectionNumbers;
import dev.pauseline.parsers.formats.hotspot.PauseNames;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.ApplicationOutput;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.util.Arrays;
import java.util.Map;

/** Each collection is one pause, and one line ends it. VerboseGC puts the sizes of the spaces before that line. */
final class NativeImageReader implements LogReader {
    private static final Token PAUSE = Token.of("Pause ");
    private static final Token MAX_HEAP = Token.of("Maximum heap size: ");
    private static final Token OLD_MAX_HEAP = Token.of("MaximumHeapSize: ");
    private static final Token BEFORE = Token.of(" GC: before");
    private static final Token[] OLD_DETAILS = {
        Token.of(" GC: after"),
        Token.of("collection time: "),
        Token.of("[Heap policy parameters"),
        Token.of("YoungGenerationSize: "),
        Token.of("MinimumHeapSize: "),
        Token.of("AlignedChunkSize: "),
        Token.of("LargeArrayThreshold: ")
    };
    private static final Map<Space, Token> SPACES = Map.of(
            Space.EDEN, Token.of("Eden: "), Space.SURVIVOR, Token.of("Survivor: "), Space.OLD, Token.of("Old: "));

    private final Runs runs;
    private final PauseNames names = new PauseNames();
    private final SizeChange change = new SizeChange();
    private TimelineBuilder run;
    private CollectionNumbers ids;
    private EventDraft pause = new EventDraft();
    private LineStart last = new LineStart(Double.NaN, Double.NaN);

    /** The System.nanoTime() of the first and of the latest collection, which is all the time that old versions give. */
    private double firstNanos = Double.NaN;

    private double latestNanos = Double.NaN;

    NativeImageReader(Runs runs) {
        this.runs = runs;
        this.run = startRun();
        this.ids = new CollectionNumbers(run);
    }

    private TimelineBuilder startRun() {
        TimelineBuilder started = runs.start();
        started.coverage().runtime(RuntimeFamily.NATIVE_IMAGE);
        started.jvm().collector(Collector.SERIAL);
        started.jvm().set(JvmFact.VM_NAME, "GraalVM native image");
        started.jvm().set(JvmFact.MODE, "native image");
        return started;
    }

    @Override
    public void read(Line line) {
        int from = line.position();
        line.skipSpaces();
        int text = line.position();
        for (int open = line.indexOf('['); open >= 0; open = line.indexOf('[')) {
            line.moveTo(open);
            LineStart start = LineStart.read(line);
            // After the application's text, a line that is not the next in sequence is a quotation.
            if (start != null
                    && (start.hasGcId() || CollectionLine.beginsAt(line))
                    && (open == text || isNext(start))) {
                readMessage(line, start);
                return;
            }
            line.moveTo(open + 1);
        }
        line.moveTo(from);
        readOldDetail(line);
    }

    @Override
    public void settle() {}

    @Override
    public void finish() {
        ids.forget();
        abandonPause();
    }

    private boolean isNext(LineStart start) {
        double ahead = start.gcId() - last.gcId();
        return start.hasGcId() == last.hasGcId() && !(start.uptime() < last.uptime()) && !(ahead < 0 || ahead > 1);
    }

    /** Lines that are delivered twice go back too, but not most of the way. */
    private boolean isRestart(LineStart start) {
        return start.uptime() < last.uptime() / 2 || (start.gcId() == 0 && last.gcId() > 0);
    }

    private void readMessage(Line line, LineStart start) {
        if (start.hasGcId() && start.gcId() != pause.gcId) {
            abandonPause();
        }
        if (isRestart(start)) {
            run = startRun();
            ids = new CollectionNumbers(run);
        }
        last = start;
        run.stamp(start.uptime());
        if (start.hasGcId()) {
            ids.note(start.gcId(), true, start.uptime(), line.number());
        }
        pause.gcId = start.gcId();
        pause.includeLine(line.number());
        if (!CollectionLine.beginsAt(line)) {
            readDetail(line);
            return;
        }
        CollectionLine collection = CollectionLine.read(line, start);
        if (collection == null) {
            run.diagnostics().notUnderstood(line.number(), line.toString());
            pause.kind = EventKind.YOUNG;
            abandonPause();
            return;
        }
        names.apply(collection.title(), pause);
        collection.heap().storeIn(pause.heap());
        pause.duration = collection.seconds();
        pause.start = Double.isNaN(start.uptime())
                ? (latestNanos - firstNanos) / 1e9
                : Math.max(0, start.uptime() - pause.duration);
        run.add(pause);
        run.diagnostics().understood();
        pause = new EventDraft();
    }

    private void readDetail(Line line) {
        line.skipSpaces();
        for (Map.Entry<Space, Token> space : SPACES.entrySet()) {
            if (line.skip(space.getValue()) && change.read(line)) {
                change.storeIn(pause.heap(), space.getKey());
                run.diagnostics().understood();
                return;
            }
        }
        if (line.skip(MAX_HEAP)) {
            run.jvm().set(JvmFact.MAX_HEAP, line.size());
            run.diagnostics().understood();
        } else if (line.startsWith(PAUSE)) {
            run.diagnostics().notUnderstood(line.number(), line.toString());
        } else {
            run.diagnostics().passedOver();
        }
    }

    /** VerboseGC's lines before GraalVM 23, such as "[[47201169170742 GC: before  epoch: 778 ...". */
    private void readOldDetail(Line line) {
        line.skipSpaces();
        if (line.contains(BEFORE) && line.skip('[') && line.skip('[')) {
            double nanos = line.integer();
            if (line.startsWith(BEFORE) && (firstNanos >= 0 || run.pauseCount() == 0)) {
                firstNanos = Double.isNaN(firstNanos) ? nanos : firstNanos;
                latestNanos = nanos;
                run.withoutUptime();
            }
            run.diagnostics().understood();
        } else if (line.skip(OLD_MAX_HEAP)) {
            run.jvm().set(JvmFact.MAX_HEAP, line.integer());
            run.diagnostics().understood();
        } else if (Arrays.stream(OLD_DETAILS).anyMatch(line::contains)) {
            run.diagnostics().passedOver();
        } else {
            ApplicationOutput.read(line, run);
        }
    }

    private void abandonPause() {
        if (pause.hasHeap() || pause.kind == EventKind.YOUNG) {
            run.diagnostics().warn(pause.firstLine(), ProblemKind.DAMAGED, "a pause has no end");
            run.salvage(pause);
        }
        pause = new EventDraft();
    }
}
