package dev.pauseline.model.diagnosis;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/** A pause or a concurrent cycle in a {@link Scenario}. Each method gives a new one. Sizes are megabytes. */
public final class Happening {
    /** Takes the size of the heap. */
    private final ObjDoubleConsumer<EventDraft> fill;

    private Happening(ObjDoubleConsumer<EventDraft> fill) {
        this.fill = fill;
    }

    public static Happening of(EventKind kind, double seconds) {
        return new Happening((draft, heap) -> {
            draft.kind = kind;
            draft.name = (kind.isPause() ? "Pause " : "") + kind.label();
            draft.duration = seconds;
        });
    }

    public static Happening young(double seconds) {
        return of(EventKind.YOUNG, seconds).because("Allocation Failure");
    }

    public static Happening full(double seconds) {
        return of(EventKind.FULL, seconds).because("Allocation Failure");
    }

    public static Happening mixed(double seconds) {
        return of(EventKind.MIXED, seconds).because("G1 Evacuation Pause");
    }

    public static Happening remark(double seconds) {
        return of(EventKind.REMARK, seconds);
    }

    public static Happening cycle(double seconds) {
        return of(EventKind.CYCLE, seconds).because("Allocation Rate");
    }

    public static Happening systemGc(double seconds) {
        return full(seconds).because("System.gc()");
    }

    /** A System.gc() of next to no length, which frees nothing and finds this much live. */
    public static Happening measuring(double megabytes) {
        return systemGc(1e-9).heap(megabytes, megabytes);
    }

    public Happening because(String cause) {
        return with(draft -> draft.cause = cause);
    }

    public Happening named(String name) {
        return with(draft -> draft.name = name);
    }

    public Happening flagged(EventFlag flag) {
        return with(draft -> draft.flags.add(flag));
    }

    /** In a heap that has its maximum size. */
    public Happening heap(double before, double after) {
        return new Happening((draft, heap) -> {
                    fill.accept(draft, heap);
                    draft.heap().set(HeapField.CAPACITY, heap * Scenario.MB);
                })
                .size(HeapField.USED_BEFORE, before)
                .size(HeapField.USED_AFTER, after);
    }

    /** The rest of the heap is the young generation, which is full before and empty after. */
    public Happening old(double before, double after, double capacity) {
        return new Happening((draft, heap) -> heap(before + heap - capacity, after)
                .space(Space.OLD, before, after, capacity)
                .space(Space.YOUNG, heap - capacity, 0, heap - capacity)
                .fill
                .accept(draft, heap));
    }

    /** The size that the heap has, in place of its maximum. */
    public Happening committed(double megabytes) {
        return size(HeapField.CAPACITY, megabytes);
    }

    public Happening space(Space space, double before, double after, double capacity) {
        return size(HeapField.of(space, HeapField.Figure.BEFORE), before)
                .size(HeapField.of(space, HeapField.Figure.AFTER), after)
                .size(HeapField.of(space, HeapField.Figure.CAPACITY), capacity);
    }

    public Happening size(HeapField field, double megabytes) {
        return with(draft -> draft.heap().set(field, megabytes * Scenario.MB));
    }

    public Happening cpu(double userSeconds, double systemSeconds) {
        return with(draft -> {
            draft.userSeconds = userSeconds;
            draft.systemSeconds = systemSeconds;
            draft.realSeconds = draft.duration;
        });
    }

    public Happening phase(String name, double seconds) {
        return with(draft -> draft.addPhase(0, name, PhaseUnit.WALL_TIME, seconds));
    }

    /** With the time of the mean worker and of the slowest. */
    public Happening workerPhase(String name, double meanSeconds, double mostSeconds) {
        return with(draft -> draft.addPhase(0, name, PhaseUnit.WORKER_TIME, meanSeconds).max = mostSeconds);
    }

    public Happening workers(int count) {
        return with(draft -> draft.workers = count);
    }

    public Happening with(Consumer<EventDraft> anythingElse) {
        return new Happening((draft, heap) -> {
            fill.accept(draft, heap);
            anythingElse.accept(draft);
        });
    }

    EventDraft draft(double start, double heapMegabytes) {
        EventDraft draft = new EventDraft();
        draft.start = start;
        fill.accept(draft, heapMegabytes);
        return draft;
    }
}
