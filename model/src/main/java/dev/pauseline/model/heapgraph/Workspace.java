package dev.pauseline.model.heapgraph;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lends the large arrays for the work on one dump, and hears how far that has come. For one thread. */
public final class Workspace {
    /** The most arrays of an int for each object that are in use at once, with those of the graph. */
    public static final int INTS_PER_OBJECT = 12;

    /** Those that finding the dominators takes. */
    private static final int PREPARED = INTS_PER_OBJECT - 5;

    private static final int STEPS_BETWEEN_REPORTS = 1 << 20;

    /** How often the work comes to each object, which only scales the progress. */
    private static final int STEPS_PER_OBJECT = 8;

    private final IntFunction<Ints> allocator;
    private final DoubleConsumer progress;
    private final int objects;
    private final List<Ints> spare = new ArrayList<>();
    private CompletableFuture<List<Ints>> prepared = CompletableFuture.completedFuture(List.of());
    private long steps;

    /** The progress is told a fraction, and may throw to end the work. */
    public Workspace(int objects, IntFunction<Ints> allocator, DoubleConsumer progress) {
        this.objects = objects;
        this.allocator = allocator;
        this.progress = progress;
    }

    /** All zeros. */
    public Ints ints(int length) {
        return allocator.apply(length);
    }

    /** Has the arrays that the work will need made on another thread, since the system is slow to give fresh memory. */
    public void prepare() {
        prepared = CompletableFuture.supplyAsync(() -> Stream.generate(() -> ints(objects + 2))
                .limit(PREPARED)
                .collect(Collectors.toCollection(ArrayList::new)));
    }

    /** Zeros for every object, for {@link HeapGraph#NONE}, and one more. */
    public Ints perObject() {
        if (spare.isEmpty()) {
            List<Ints> fresh =
                    prepared.exceptionally(failsAgainBelow -> List.of()).join();
            return fresh.isEmpty() ? ints(objects + 2) : fresh.remove(fresh.size() - 1);
        }
        Ints used = spare.remove(spare.size() - 1);
        used.clear();
        return used;
    }

    /** Takes back what {@link #perObject} gave. */
    public void release(Ints... arrays) {
        spare.addAll(List.of(arrays));
    }

    /** To be called for each object in a long loop. */
    public void step() {
        if ((++steps & (STEPS_BETWEEN_REPORTS - 1)) == 0) {
            progress.accept(Math.min(1, (double) steps / STEPS_PER_OBJECT / objects));
        }
    }
}
