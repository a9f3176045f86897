package dev.pauseline.model.code;

import dev.pauseline.model.store.TableBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers a run's {@link Code}. Add each kind of sample in order of time. {@link #build} copies no samples. */
public final class CodeBuilder {
    /** A long run has no end of thread names. */
    private static final int MOST_THREADS = 10_000;

    private static final String OTHER_THREADS = "(other threads)";

    /** A recording's chunks follow each other within this. */
    private static final double SEAM_SECONDS = 0.1;

    private record Key(int stack, String type, String thread) {}

    private static final class Column {
        final TableBuilder<Origin> table = new TableBuilder<>(StackSamples.COLUMNS);
        double lastTime = Double.NEGATIVE_INFINITY;

        void add(double time, double bytes, Origin origin) {
            lastTime = Math.max(lastTime, time);
            table.addRow();
            table.set(StackSamples.TIME, lastTime);
            table.set(StackSamples.BYTES, bytes);
            table.set(StackSamples.ORIGIN_ID, origin.id());
            table.label(origin);
        }

        StackSamples view() {
            return new StackSamples(table.view(), 0);
        }

        void dropBefore(double time) {
            StackSamples view = view();
            table.dropBefore(view.id(view.firstFrom(time)));
        }
    }

    private final StacksBuilder stacks = new StacksBuilder();
    private final Map<Key, Origin> origins = new HashMap<>();
    private final Map<String, String> types = new HashMap<>();
    private final Map<String, String> threads = new HashMap<>();
    private final Column allocations = new Column();
    private final Column largeObjects = new Column();
    private final Column systemGcs = new Column();
    private final Column threadChanges = new Column();
    private final Column unfreedBlocks = new Column();
    private final FailureStack failure = new FailureStack();
    private final List<Code.Stretch> sampled = new ArrayList<>();
    private List<OldObject> oldObjects = List.of();

    /** The id of the stack with these frames, the top one first. */
    public int stack(List<Frame> frames) {
        return stacks.intern(frames);
    }

    public Origin origin(int stack, String type, String thread) {
        if (threads.size() < MOST_THREADS) {
            threads.putIfAbsent(thread, thread);
        }
        Key key =
                new Key(stack, types.computeIfAbsent(type, name -> name), threads.getOrDefault(thread, OTHER_THREADS));
        Origin origin = origins.get(key);
        if (origin == null) {
            origin = new Origin(origins.size(), stack, stacks.view().site(stack), key.type(), key.thread());
            origins.put(key, origin);
        }
        return origin;
    }

    /** A sample that stands for this many allocated bytes. */
    public void allocation(double time, double bytes, Origin origin) {
        allocations.add(time, bytes, origin);
    }

    public void largeObject(double time, double bytes, Origin origin) {
        largeObjects.add(time, bytes, origin);
    }

    public void systemGc(double time, Origin origin) {
        systemGcs.add(time, 0, origin);
    }

    /** Takes 1 for a thread's start and -1 for its end. The origin of both is where it was started. */
    public void threads(double time, double change, Origin starter) {
        threadChanges.add(time, change, starter);
    }

    public void unfreedBlock(double time, double bytes, Origin origin) {
        unfreedBlocks.add(time, bytes, origin);
    }

    public FailureStack failure() {
        return failure;
    }

    /** Replaces the earlier list, of which some have died since and the rest are listed again. */
    public void oldObjects(List<OldObject> alive) {
        oldObjects = alive.stream()
                .sorted(Comparator.comparingDouble(OldObject::allocatedAt))
                .toList();
    }

    /** Says that allocations were sampled between these times. */
    public void sampled(double from, double to) {
        int last = sampled.size() - 1;
        if (last >= 0 && from <= sampled.get(last).to() + SEAM_SECONDS) {
            sampled.set(
                    last,
                    new Code.Stretch(
                            sampled.get(last).from(),
                            Math.max(to, sampled.get(last).to())));
        } else {
            sampled.add(new Code.Stretch(from, to));
        }
    }

    /** Forgets the samples before this time. Their stacks stay. */
    public void dropBefore(double time) {
        allocations.dropBefore(time);
        largeObjects.dropBefore(time);
        systemGcs.dropBefore(time);
        threadChanges.dropBefore(time);
        unfreedBlocks.dropBefore(time);
        sampled.removeIf(stretch -> stretch.to() <= time);
        sampled.replaceAll(stretch -> new Code.Stretch(Math.max(time, stretch.from()), stretch.to()));
    }

    public Code build() {
        return new Code(
                stacks.view(),
                origins.size(),
                allocations.view(),
                largeObjects.view(),
                systemGcs.view(),
                oldObjects,
                threadChanges.view(),
                unfreedBlocks.view(),
                failure.frames(),
                List.copyOf(sampled));
    }
}
