package dev.pauseline.model.build;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A pause, concurrent phase or cycle, as a reader fills it in. Times are seconds; NaN is "not given". */
public final class EventDraft {
    public EventKind kind = EventKind.OTHER_PAUSE;
    public String name = "";
    public String cause = "";
    public final Set<EventFlag> flags = EnumSet.noneOf(EventFlag.class);
    public double start = Double.NaN;
    public double duration = Double.NaN;
    public double gcId = Double.NaN;
    public double userSeconds = Double.NaN;
    public double systemSeconds = Double.NaN;
    public double realSeconds = Double.NaN;
    public double workers = Double.NaN;

    /** Parents before their children. */
    public final List<PhaseDraft> phases = new ArrayList<>();

    final List<Sample<?>> samplesAtStart = new ArrayList<>(0);
    final List<Sample<?>> samplesAtEnd = new ArrayList<>(2);
    long firstLine;
    long lastLine;

    /** Widens the event's raw lines to hold this one. */
    public void includeLine(long line) {
        firstLine = firstLine == 0 ? line : Math.min(firstLine, line);
        lastLine = Math.max(lastLine, line);
    }

    public long firstLine() {
        return firstLine;
    }

    public long lastLine() {
        return lastLine;
    }

    public PhaseDraft addPhase(int depth, String phaseName, PhaseUnit unit, double value) {
        PhaseDraft phase = new PhaseDraft(depth, phaseName, unit, value);
        phases.add(phase);
        return phase;
    }

    /** The event's heap reading, made at the first call. */
    public Sample<HeapField> heap() {
        return sample(HeapField.class);
    }

    public boolean hasHeap() {
        return has(HeapField.class);
    }

    /** Takes over the flags, phases and samples of a collection that ran inside this one. This one's own stand. */
    public void absorb(EventDraft nested) {
        flags.addAll(nested.flags);
        phases.addAll(nested.phases);
        samplesAtStart.addAll(nested.samplesAtStart);
        for (Sample<?> sample : nested.samplesAtEnd) {
            if (!has(sample.fields)) {
                samplesAtEnd.add(sample);
            }
        }
        if (nested.hasHeap()) {
            heap().fillFrom(nested.heap());
        }
        includeLine(nested.firstLine);
    }

    private boolean has(Class<?> fields) {
        for (int i = 0; i < samplesAtEnd.size(); i++) {
            if (samplesAtEnd.get(i).fields == fields) {
                return true;
            }
        }
        return false;
    }

    /** The event's one sample of a series, timed at the event's end and made at the first call. */
    @SuppressWarnings("unchecked") // The class was just compared.
    public <F extends Enum<F>> Sample<F> sample(Class<F> fields) {
        for (int i = 0; i < samplesAtEnd.size(); i++) {
            if (samplesAtEnd.get(i).fields == fields) {
                return (Sample<F>) samplesAtEnd.get(i);
            }
        }
        Sample<F> sample = new Sample<>(fields);
        samplesAtEnd.add(sample);
        return sample;
    }

    /** Those that are timed at the event's end. */
    public List<Sample<?>> samples() {
        return Collections.unmodifiableList(samplesAtEnd);
    }

    public List<Sample<?>> samplesAtStart() {
        return Collections.unmodifiableList(samplesAtStart);
    }

    public void attachAtStart(Sample<?> sample) {
        samplesAtStart.add(sample);
    }

    public void attachAtEnd(Sample<?> sample) {
        samplesAtEnd.add(sample);
    }
}
