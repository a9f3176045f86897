package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Set;

/** Corrects the steps of Shenandoah's that are not what their titles say. */
public final class ShenandoahSteps {
    private static final Token[] UPGRADES = {
        Token.of("Cancelling GC: Upgrade To Full GC"),
        Token.of("Cancelling concurrent GC: Upgrade To Full GC"),
        Token.of("Cannot finish degeneration"),
        Token.of("Degenerated GC upgrading")
    };

    /** Phases that only a full collection has, as logs and as recordings name them. */
    private static final Set<String> FULL_PHASES = Set.of("Phase 1: Mark live objects", "Calculate Addresses");

    private ShenandoahSteps() {}

    /** Whether the line says that the pause under way goes on as a full collection. */
    public static boolean isUpgrade(Line line) {
        return line.startsWithAny(UPGRADES);
    }

    /** A degenerated pause that upgrades keeps its title, but is a full collection. */
    public static void applyUpgrade(EventDraft pause) {
        if (pause.kind != EventKind.DEGENERATED) {
            return;
        }
        for (PhaseDraft phase : pause.phases) {
            if (FULL_PHASES.contains(phase.name)) {
                pause.flags.add(EventFlag.UPGRADED);
            }
        }
        if (pause.flags.contains(EventFlag.UPGRADED)) {
            pause.kind = EventKind.FULL;
        }
    }

    public static boolean isCleanup(EventDraft step) {
        return step.name.startsWith("Concurrent cleanup");
    }

    public static boolean isEvacuation(EventDraft step) {
        return step.name.startsWith("Concurrent evacuation");
    }

    /** A cleanup before evacuation frees only the regions that hold nothing live, so it leaves no level after GC. */
    public static void markMidCycle(EventDraft cleanup) {
        if (cleanup.hasHeap() && cleanup.heap().has(HeapField.USED_AFTER)) {
            Sample<HeapField> heap = cleanup.heap();
            heap.set(HeapField.USED_DURING, heap.get(HeapField.USED_AFTER)).set(HeapField.USED_AFTER, Double.NaN);
        }
    }
}
