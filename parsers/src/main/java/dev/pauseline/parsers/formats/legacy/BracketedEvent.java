package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.Space;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pause, or a step of Shenandoah's, from its opening bracket on, with the brackets that are open inside it. */
final class BracketedEvent {
    enum Style {
        /** "[GC" and "[Full GC", which always print a size before their duration. */
        SIZED,
        /** "[GC pause", whose details follow its duration. */
        G1_EVACUATION,
        /** "[GC remark" and "[GC cleanup". */
        G1_MARKING,
        SHENANDOAH
    }

    /**
     * A bracket inside the event.
     *
     * @param generation the one that sizes in it describe
     * @param wholeHeap whether it is a collection of its own, whose sizes are those of the heap
     */
    record Part(@Nullable PhaseDraft phase, @Nullable Generation generation, boolean wholeHeap) {}

    private static final int MAX_NESTING = 16;
    /** Far more than any JVM prints in one pause. */
    private static final int MAX_PHASES = 2000;

    private static final Space[] SPACES = Space.values();
    private static final Figure[] BYTE_FIGURES = {Figure.BEFORE, Figure.AFTER, Figure.CAPACITY};

    final EventDraft draft = new EventDraft();
    final Style style;
    String title;
    /** Whether the size of the whole heap has been read. */
    boolean sized;
    /** Whether a full collection took the old generation over from CMS. */
    boolean interruptsCycle;
    /** Shenandoah with PrintGCDetails prints ", start]", and the title again at the end. */
    boolean awaitsEndLine;

    @Nullable
    Sample<HeapField> printout;

    private final List<Part> open = new ArrayList<>(2);
    private boolean collectedYoung;
    private boolean collectedOld;
    private int phasesBeforeDuration;

    BracketedEvent(Style style, String title) {
        this.style = style;
        this.title = title;
    }

    boolean isClosed() {
        return !Double.isNaN(draft.duration);
    }

    boolean hasOccupancy() {
        return sized && draft.heap().has(HeapField.USED_DURING);
    }

    boolean isOverfull() {
        return open.size() > MAX_NESTING || draft.phases.size() > MAX_PHASES;
    }

    /** Null while the event's own bracket is the only one open. */
    @Nullable
    Part innermost() {
        return open.isEmpty() ? null : open.get(open.size() - 1);
    }

    void openPhase(String name, boolean wholeHeap) {
        open.add(new Part(addPhase(name, PhaseUnit.WALL_TIME, Double.NaN), null, wholeHeap));
    }

    void openGeneration(Generation generation) {
        open.add(new Part(addPhase(generation.label, PhaseUnit.WALL_TIME, Double.NaN), generation, false));
        collectedYoung |= generation.space == Space.YOUNG;
        if (generation.space == Space.OLD) {
            collectedOld = true;
            draft.kind = EventKind.FULL;
        }
    }

    /** Stands for a bracket whose beginning was lost, so that its end is not taken for the event's. */
    void openUnknown() {
        open.add(new Part(null, null, false));
    }

    PhaseDraft addPhase(String name, PhaseUnit unit, double value) {
        return draft.addPhase(open.size(), name, unit, value);
    }

    /** Closes the innermost bracket. One without a duration is no phase. */
    void closePart(double seconds) {
        PhaseDraft phase = open.remove(open.size() - 1).phase();
        if (phase != null) {
            phase.value = seconds;
        }
    }

    void close(double seconds) {
        draft.duration = seconds;
        dropUntimedPhases();
        phasesBeforeDuration = draft.phases.size();
    }

    /** Derives what the event's figures imply, once all of them are read. */
    EventDraft complete() {
        dropUntimedPhases();
        if (style == Style.G1_EVACUATION && phasesBeforeDuration > 0) {
            nestReferences();
        }
        if (sized && (collectedYoung || collectedOld)) {
            completeGenerations(draft.heap());
        }
        if (sized && printout != null) {
            fillFrom(printout);
        }
        return draft;
    }

    private void dropUntimedPhases() {
        for (int i = draft.phases.size() - 1; i >= 0; i--) {
            if (Double.isNaN(draft.phases.get(i).value)) {
                draft.phases.remove(i);
            }
        }
    }

    /** PrintReferenceGC's times come before the tree, of whose "Ref Proc" they are the parts. */
    private void nestReferences() {
        List<PhaseDraft> phases = draft.phases;
        for (int i = phasesBeforeDuration; i < phases.size(); i++) {
            PhaseDraft parent = phases.get(i);
            if (parent.name.equals("Ref Proc")) {
                List<PhaseDraft> references = List.copyOf(phases.subList(0, phasesBeforeDuration));
                for (PhaseDraft reference : references) {
                    reference.depth += parent.depth + 1;
                }
                phases.addAll(i + 1, references);
                phases.subList(0, phasesBeforeDuration).clear();
                return;
            }
        }
    }

    /**
     * When a young collection falls back to a full one, each generation is printed as its own step found and left it.
     * The young one's "after" and the old one's "before" then lie in the middle of the pause.
     */
    private void completeGenerations(Sample<HeapField> heap) {
        if (!collectedOld) {
            if (!heap.has(HeapField.OLD_CAPACITY)) {
                setRest(heap, HeapField.OLD_CAPACITY, HeapField.CAPACITY, HeapField.YOUNG_CAPACITY);
            }
            return;
        }
        if (collectedYoung) {
            setRest(heap, HeapField.OLD_BEFORE, HeapField.USED_BEFORE, HeapField.YOUNG_BEFORE);
        } else {
            setRest(heap, HeapField.YOUNG_BEFORE, HeapField.USED_BEFORE, HeapField.OLD_BEFORE);
        }
        setRest(heap, HeapField.YOUNG_AFTER, HeapField.USED_AFTER, HeapField.OLD_AFTER);
        setRest(heap, HeapField.YOUNG_CAPACITY, HeapField.CAPACITY, HeapField.OLD_CAPACITY);
    }

    /** Each size is cut to whole kilobytes, so a printed figure within one of the difference is the better. */
    private static void setRest(Sample<HeapField> heap, HeapField rest, HeapField whole, HeapField part) {
        double bytes = heap.get(whole) - heap.get(part);
        if (bytes >= 0 && !(Math.abs(bytes - heap.get(rest)) <= 1024)) {
            heap.set(rest, bytes);
        }
    }

    private void fillFrom(Sample<HeapField> reading) {
        Sample<HeapField> heap = draft.heap();
        for (Space space : SPACES) {
            for (Figure figure : BYTE_FIGURES) {
                HeapField field = HeapField.of(space, figure);
                if (!heap.has(field)) {
                    heap.set(field, reading.get(field));
                }
            }
        }
    }
}
