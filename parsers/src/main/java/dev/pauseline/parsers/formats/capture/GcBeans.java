package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import java.util.List;
import java.util.Optional;

/** What HotSpot's GarbageCollectorMXBeans mean. Some report pauses, some whole cycles, and CMS's reports both. */
public final class GcBeans {
    private static final String CMS = "ConcurrentMarkSweep";
    private static final String G1_CONCURRENT = "G1 Concurrent GC";

    record Meaning(EventKind kind, String name) {}

    private GcBeans() {}

    public static Optional<Collector> collector(List<String> beans) {
        if (beans.contains(CMS)) {
            return Optional.of(Collector.CMS);
        } else if (beans.contains("MarkSweepCompact")) {
            return Optional.of(Collector.SERIAL);
        }
        return beans.stream().findFirst().map(bean -> switch (bean.split(" ", 2)[0]) {
            case "G1" -> Collector.G1;
            case "PS" -> Collector.PARALLEL;
            case "ZGC" -> Collector.Z;
            case "Shenandoah" -> Collector.SHENANDOAH;
            case "Epsilon" -> Collector.EPSILON;
            default -> null;
        });
    }

    /** The pauses that no bean reports, to follow the words "does not report". */
    public static Optional<String> unreportedPauses(List<String> beans) {
        Optional<Collector> collector = collector(beans);
        if (collector.isEmpty()) {
            return Optional.of("which of this collector's collections are pauses");
        }
        return Optional.ofNullable(
                switch (collector.get()) {
                    case CMS -> "CMS's Initial Mark and Remark pauses";
                    case G1 -> beans.contains(G1_CONCURRENT) ? null : "G1's Remark and Cleanup pauses";
                    case Z -> beans.contains("ZGC") ? "any of ZGC's pauses" : null;
                    default -> null;
                });
    }

    public static boolean isPause(Entry.Notification gc) {
        return meaning(gc).kind().isPause();
    }

    static Meaning meaning(Entry.Notification gc) {
        return switch (gc.bean()) {
            case "Copy", "ParNew", "PS Scavenge", "G1 Young Generation" -> new Meaning(EventKind.YOUNG, "Pause Young");
            case "MarkSweepCompact", "PS MarkSweep", "G1 Old Generation" -> new Meaning(EventKind.FULL, "Pause Full");
            case CMS ->
                isCmsCycle(gc)
                        ? new Meaning(EventKind.CYCLE, "Concurrent Cycle")
                        : new Meaning(EventKind.FULL, "Pause Full");
            case G1_CONCURRENT -> new Meaning(EventKind.OTHER_PAUSE, "Pause Remark or Cleanup");
            case "ZGC Pauses", "ZGC Minor Pauses", "ZGC Major Pauses" -> new Meaning(EventKind.OTHER_PAUSE, "Pause");
            case "Shenandoah Pauses" -> shenandoahPause(gc.action());
            case "ZGC Minor Cycles" -> new Meaning(EventKind.YOUNG_CYCLE, "Minor Collection");
            case "ZGC Major Cycles" -> new Meaning(EventKind.CYCLE, "Major Collection");
            case "ZGC", "ZGC Cycles", "Shenandoah Cycles" -> new Meaning(EventKind.CYCLE, "Garbage Collection");
            // A bean of another runtime could span concurrent work, so it is never taken for a pause.
            default -> new Meaning(EventKind.CYCLE, gc.bean());
        };
    }

    /** CMS calls its background cycle "end of major GC" too. Only the cause tells it from a full collection. */
    static boolean isCmsCycle(Entry.Notification gc) {
        return gc.bean().equals(CMS)
                && (gc.cause().equals("No GC") || gc.cause().startsWith("CMS "));
    }

    private static Meaning shenandoahPause(String action) {
        EventKind kind = switch (action) {
            case "Init Mark" -> EventKind.INITIAL_MARK;
            case "Final Mark" -> EventKind.REMARK;
            case "Init Update Refs", "Final Update Refs", "Final Roots" -> EventKind.RELOCATE;
            case "Degenerated GC" -> EventKind.DEGENERATED;
            case "Full GC" -> EventKind.FULL;
            default -> EventKind.OTHER_PAUSE;
        };
        return new Meaning(kind, action.startsWith("end of") ? "Pause" : "Pause " + action);
    }

    static boolean isGenerationalZ(List<String> beans) {
        return beans.contains("ZGC Minor Cycles");
    }
}
