package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.formats.capture.Entry.Property;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what JMX reported into the model's terms. */
final class JmxEntries {
    private JmxEntries() {}

    static void describe(Entry.Description description, JvmBuilder jvm) {
        GcBeans.collector(description.beans())
                .or(() -> collectorOf(description.flags()))
                .ifPresent(jvm::collector);
        if (description.release() > 0) {
            jvm.jdk(description.release());
        }
        setText(jvm, JvmFact.PID, description.get(Property.PID));
        setText(jvm, JvmFact.MAIN_CLASS, description.get(Property.MAIN_CLASS));
        setText(jvm, JvmFact.VM_NAME, description.get(Property.VM_NAME));
        setText(jvm, JvmFact.VERSION, description.get(Property.VERSION));
        jvm.set(JvmFact.CPUS, positive(description.get(Property.CPUS)));
        jvm.set(JvmFact.PHYSICAL_MEMORY, positive(description.get(Property.PHYSICAL_MEMORY)));

        Map<String, String> flags = description.flags();
        jvm.arguments(description.arguments());
        flags.forEach(jvm::flag);
        jvm.set(JvmFact.INITIAL_HEAP, positive(flags.get("InitialHeapSize")));
        jvm.set(JvmFact.MAX_HEAP, positive(flags.get("MaxHeapSize")));
        jvm.set(JvmFact.PARALLEL_WORKERS, positive(flags.get("ParallelGCThreads")));
        jvm.set(JvmFact.CONCURRENT_WORKERS, positive(flags.get("ConcGCThreads")));
        if (flags.containsKey("UseCompressedOops")) {
            jvm.set(JvmFact.COMPRESSED_OOPS, "true".equals(flags.get("UseCompressedOops")) ? "Enabled" : "Disabled");
        }
        if (jvm.collector() == Collector.G1) {
            jvm.set(JvmFact.REGION_SIZE, positive(flags.get("G1HeapRegionSize")));
            jvm.set(JvmFact.PAUSE_GOAL, positive(flags.get("MaxGCPauseMillis")) / 1000);
        } else if (jvm.collector() == Collector.SHENANDOAH) {
            setText(jvm, JvmFact.MODE, flags.getOrDefault("ShenandoahGCMode", ""));
        } else if (GcBeans.isGenerationalZ(description.beans())) {
            jvm.set(JvmFact.MODE, "generational");
        }
    }

    /** A JVM that was recorded without JMX has no beans. */
    private static Optional<Collector> collectorOf(Map<String, String> flags) {
        return Stream.of(Collector.values())
                .filter(collector -> "true"
                        .equals(flags.get(
                                "Use" + (collector == Collector.CMS ? "ConcMarkSweep" : collector.id()) + "GC")))
                .findFirst();
    }

    static Sample<OccupancyField> occupancy(Entry.Memory memory) {
        Map<String, Long> used = memory.used();
        return new Sample<>(OccupancyField.class)
                .set(OccupancyField.USED, size(used, Entry.HEAP))
                .set(OccupancyField.CAPACITY, (double) memory.committed())
                .set(OccupancyField.EDEN, size(used, Space.EDEN))
                .set(OccupancyField.SURVIVOR, size(used, Space.SURVIVOR))
                .set(OccupancyField.YOUNG, size(used, Space.YOUNG))
                .set(OccupancyField.OLD, size(used, Space.OLD))
                .set(OccupancyField.METASPACE, size(used, Space.METASPACE));
    }

    static EventDraft event(Entry.Notification gc) {
        GcBeans.Meaning meaning = GcBeans.meaning(gc);
        EventDraft event = new EventDraft();
        event.kind = meaning.kind();
        event.name = meaning.name();
        event.cause = gc.cause().equals("No GC") ? "" : gc.cause();
        event.flags.add(EventFlag.WHOLE_MILLISECONDS);
        event.start = gc.start();
        event.duration = Math.rint((gc.end() - gc.start()) * 1000) / 1000;
        // The pause beans of ZGC and Shenandoah give every size as 0, and young collections run within a CMS cycle.
        if (size(gc.committed(), Entry.HEAP) > 0 && !GcBeans.isCmsCycle(gc)) {
            Sample<HeapField> heap = event.heap()
                    .set(HeapField.USED_BEFORE, size(gc.before(), Entry.HEAP))
                    .set(HeapField.USED_AFTER, size(gc.after(), Entry.HEAP))
                    .set(HeapField.CAPACITY, size(gc.committed(), Entry.HEAP));
            for (Space space : Space.values()) {
                heap.set(HeapField.of(space, HeapField.Figure.BEFORE), size(gc.before(), space))
                        .set(HeapField.of(space, HeapField.Figure.AFTER), size(gc.after(), space))
                        .set(HeapField.of(space, HeapField.Figure.CAPACITY), size(gc.committed(), space));
            }
        }
        return event;
    }

    private static double size(Map<String, Long> sizes, Space space) {
        return size(sizes, space.name().toLowerCase(Locale.ROOT));
    }

    private static double size(Map<String, Long> sizes, String key) {
        Long size = sizes.get(key);
        return size == null ? Double.NaN : size.doubleValue();
    }

    private static void setText(JvmBuilder jvm, JvmFact fact, String text) {
        if (!text.isEmpty()) {
            jvm.set(fact, text);
        }
    }

    /** HotSpot leaves a flag at 0 when the collector has no use for it. */
    private static double positive(@Nullable String number) {
        return number != null && number.matches("[1-9]\\d{0,17}") ? Double.parseDouble(number) : Double.NaN;
    }
}
