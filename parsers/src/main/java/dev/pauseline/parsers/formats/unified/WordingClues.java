package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.formats.hotspot.PauseNames;

/** Infers the collector, the JDK and G1's region size from how a log reads, for the rotated ones that have no header. */
final class WordingClues {
    static final int FIRST_UNIFIED_JDK = 9;
    private static final double SMALLEST_REGION = 1 << 20;
    private static final double LARGEST_REGION = 512 << 20;

    private final JvmBuilder jvm;
    private String lastName = "";
    private String lastCause = "";

    WordingClues(JvmBuilder jvm) {
        this.jvm = jvm;
        jvm.inferJdk(JdkRange.atLeast(FIRST_UNIFIED_JDK));
    }

    void notePause(EventDraft pause) {
        if (pause.name.equals(lastName) && pause.cause.equals(lastCause)) {
            return;
        }
        lastName = pause.name;
        lastCause = pause.cause;
        Collector collector = PauseNames.collectorOf(pause.name, pause.cause);
        if (collector != null) {
            jvm.inferCollector(collector);
        }
        if (jvm.collector() == Collector.G1) {
            noteG1Pause(pause);
        } else if (jvm.collector() == Collector.CMS) {
            jvm.inferJdk(JdkRange.atMost(13));
        } else if (jvm.collector() == Collector.Z) {
            jvm.inferJdk(JdkRange.atLeast(11));
        } else if (pause.name.contains("(Young)") || pause.name.contains("(Global)")) {
            jvm.infer(JvmFact.MODE, "Generational");
        }
    }

    void noteConcurrent(String name) {
        switch (name) {
            case "Concurrent Cycle" -> infer(Collector.G1, JdkRange.atMost(15));
            case "Concurrent Mark Cycle", "Concurrent Undo Cycle" -> infer(Collector.G1, JdkRange.atLeast(16));
            case "Concurrent Sweep", "Concurrent Abortable Preclean" -> infer(Collector.CMS, JdkRange.atMost(13));
            case "Concurrent reset", "Concurrent marking", "Concurrent evacuation", "Concurrent cleanup" ->
                jvm.inferCollector(Collector.SHENANDOAH);
            case "Concurrent Relocate", "Concurrent Select Relocation Set" -> infer(Collector.Z, JdkRange.atLeast(11));
            default -> {}
        }
    }

    void noteZCycle(boolean generational) {
        infer(Collector.Z, generational ? JdkRange.atLeast(21) : new JdkRange(11, 23));
        if (generational) {
            jvm.set(JvmFact.MODE, "generational");
        }
    }

    void noteToSpaceLine() {
        infer(Collector.G1, JdkRange.atMost(20));
    }

    void noteSafepoint(boolean onOneLine) {
        jvm.inferJdk(onOneLine ? JdkRange.atLeast(13) : JdkRange.atMost(12));
    }

    /**
     * The regions in use must hold the bytes in use, and they are more than half full, so the region size is the smallest
     * power of two that is enough in every pause.
     */
    void noteRegions(Sample<HeapField> heap) {
        double regions = heap.get(HeapField.EDEN_REGIONS_BEFORE)
                + heap.get(HeapField.SURVIVOR_REGIONS_BEFORE)
                + heap.get(HeapField.OLD_REGIONS_BEFORE)
                + heap.get(HeapField.HUMONGOUS_REGIONS_BEFORE)
                + (heap.has(HeapField.ARCHIVE_REGIONS_BEFORE) ? heap.get(HeapField.ARCHIVE_REGIONS_BEFORE) : 0);
        double average = heap.get(HeapField.USED_BEFORE) / regions;
        if (average > 0 && average <= LARGEST_REGION && !(average <= jvm.number(JvmFact.REGION_SIZE))) {
            double regionBytes = SMALLEST_REGION;
            while (regionBytes < average) {
                regionBytes *= 2;
            }
            jvm.infer(JvmFact.REGION_SIZE, regionBytes);
        }
    }

    private void noteG1Pause(EventDraft pause) {
        if (pause.kind != EventKind.YOUNG && pause.kind != EventKind.MIXED) {
            return;
        }
        jvm.inferJdk(pause.name.endsWith(")") ? JdkRange.atLeast(11) : JdkRange.atMost(10));
        if (pause.cause.equals("G1 Preventive Collection")) {
            jvm.inferJdk(new JdkRange(17, 20));
        }
        if (pause.flags.contains(EventFlag.PINNED)) {
            jvm.inferJdk(JdkRange.atLeast(22));
        }
        if (pause.hasHeap() && pause.heap().has(HeapField.ARCHIVE_REGIONS_BEFORE)) {
            jvm.inferJdk(JdkRange.atMost(20));
        }
        // Only a pause whose phases are there from the first can show that one is missing.
        if (hasPhase(pause, "Pre Evacuate Collection Set") && hasPhase(pause, "Evacuate Collection Set")) {
            jvm.inferJdk(hasPhase(pause, "Merge Heap Roots") ? JdkRange.atLeast(14) : JdkRange.atMost(13));
        }
    }

    private static boolean hasPhase(EventDraft pause, String name) {
        for (PhaseDraft phase : pause.phases) {
            if (phase.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    private void infer(Collector collector, JdkRange jdk) {
        jvm.inferCollector(collector);
        jvm.inferJdk(jdk);
    }
}
