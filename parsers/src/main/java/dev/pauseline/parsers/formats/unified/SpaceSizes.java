package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Reads the lines that give one space before and after a collection: "Eden regions: 7->0(5)", "DefNew: 17472K->…". */
final class SpaceSizes implements Section {
    private static final Token EDEN = Token.of(" Eden: ");
    private static final Token FROM = Token.of(" From: ");
    private static final Token EPSILON_HEAP = Token.of("Heap: ");
    private static final Token RESERVED = Token.of(" reserved, ");
    private static final Token COMMITTED = Token.of(" committed, ");
    private static final Token USED = Token.of(" used");

    /** The words that a line starts with, and the only collector that uses them if there is one. */
    private record Label(Token words, Space space, @Nullable Collector collector) {
        Label(String words, Space space, @Nullable Collector collector) {
            this(Token.of(words), space, collector);
        }
    }

    private static final Label CMS_SWEEP = new Label("Old: ", Space.OLD, Collector.CMS);
    private static final Label[] LABELS = {
        new Label("Eden regions: ", Space.EDEN, Collector.G1),
        new Label("Survivor regions: ", Space.SURVIVOR, Collector.G1),
        new Label("Old regions: ", Space.OLD, Collector.G1),
        new Label("Archive regions: ", Space.ARCHIVE, Collector.G1),
        new Label("Humongous regions: ", Space.HUMONGOUS, Collector.G1),
        new Label("Metaspace: ", Space.METASPACE, null),
        new Label("PSYoungGen: ", Space.YOUNG, Collector.PARALLEL),
        new Label("ParOldGen: ", Space.OLD, Collector.PARALLEL),
        new Label("PSOldGen: ", Space.OLD, Collector.PARALLEL),
        new Label("DefNew: ", Space.YOUNG, Collector.SERIAL),
        new Label("Tenured: ", Space.OLD, Collector.SERIAL),
        new Label("ParNew: ", Space.YOUNG, Collector.CMS),
        new Label("CMS: ", Space.OLD, Collector.CMS),
        CMS_SWEEP
    };

    private final JvmBuilder jvm;
    private final PendingEvents pending;
    private final Pauses pauses;
    private final transient SizeChange change = new SizeChange();
    private transient int next;

    SpaceSizes(JvmBuilder jvm, PendingEvents pending, Pauses pauses) {
        this.jvm = jvm;
        this.pending = pending;
        this.pauses = pauses;
    }

    @Override
    public boolean canStartWith(char initial) {
        for (Label label : LABELS) {
            if (label.words().toString().charAt(0) == initial) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        // A collection prints its spaces in the order of the table, so the search goes on from the last one found.
        for (int tried = 0; tried < LABELS.length; tried++) {
            Label label = LABELS[next];
            next = next + 1 == LABELS.length ? 0 : next + 1;
            if (line.skip(label.words())) {
                return readChange(line, label, prefix.gcId());
            }
        }
        return line.skip(EPSILON_HEAP) && readEpsilon(line, time);
    }

    private boolean readChange(Line line, Label label, double gcId) {
        if (!change.read(line, label.collector() == Collector.G1)) {
            return false;
        }
        if (label.collector() != null) {
            jvm.inferCollector(label.collector());
        }
        EventDraft event = eventOf(label, gcId);
        if (event == null) {
            return true;
        }
        event.includeLine(line.number());
        Sample<HeapField> heap = event.heap();
        change.storeIn(heap, label.space());
        if (label.space() == Space.YOUNG && line.skip(EDEN) && change.read(line)) {
            change.storeIn(heap, Space.EDEN);
            if (line.skip(FROM) && change.read(line)) {
                change.storeIn(heap, Space.SURVIVOR);
            }
        }
        return true;
    }

    /** Shenandoah's metaspace and the old generation after CMS's sweep come when the cycle is over. */
    private @Nullable EventDraft eventOf(Label label, double gcId) {
        if (label.words().equals(CMS_SWEEP.words())) {
            return pending.lastCycle(gcId);
        }
        return jvm.collector() == Collector.SHENANDOAH ? pending.lastWithHeap() : pauses.pauseOf(gcId);
    }

    /** Epsilon never collects: "Heap: 256M reserved, 256M (100.00%) committed, 14231K (5.43%) used". */
    private boolean readEpsilon(Line line, double time) {
        double reserved = line.size();
        double committed = line.skip(RESERVED) ? line.size() : Double.NaN;
        double used = line.sizeAfter(COMMITTED);
        if (Double.isNaN(committed + used) || !line.contains(USED)) {
            return false;
        }
        jvm.inferCollector(Collector.EPSILON);
        jvm.set(JvmFact.MAX_HEAP, reserved);
        Sample<OccupancyField> sample = new Sample<>(OccupancyField.class);
        pending.add(time, sample.set(OccupancyField.USED, used).set(OccupancyField.CAPACITY, committed));
        return true;
    }
}
