package dev.pauseline.parsers.formats.jfr;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the steps of a young or mixed pause the names and parents that they have in a text log. A recording has no
 * event for G1's top-level phases, so each is measured from the workers' steps that it holds.
 */
final class YoungPhases {
    private static final String PRE = "Pre Evacuate Collection Set";
    private static final String MERGE = "Merge Heap Roots";
    private static final String EVACUATE = "Evacuate Collection Set";
    private static final String OPTIONAL_MERGE = "Merge Optional Heap Roots";
    private static final String OPTIONAL_EVACUATE = "Evacuate Optional Collection Set";
    private static final String POST = "Post Evacuate Collection Set";
    private static final String REFERENCES = "Reference Processing";

    private static final Set<String> REFERENCE_STEPS = Set.of(
            "SoftReference",
            "WeakReference",
            "FinalReference",
            "PhantomReference",
            "JNI Weak Reference",
            "Reconsider SoftReferences",
            "Notify Soft/WeakReferences",
            "Notify and keep alive finalizable",
            "Notify PhantomReferences");

    /** A worker's step: its name in a log, and the top-level phase that it belongs to. */
    private record Known(String name, String phase) {}

    private static final Map<String, Known> G1_STEPS = new HashMap<>();

    static {
        define(PRE, "RetireTLABsAndFlushLogs", "JT Retire TLABs And Flush Logs");
        define(PRE, "NonJavaThreadFlushLogs", "Non-JT Flush Logs");
        define(PRE, "ResetMarkingState", "Reset Marking State");
        define(PRE, "NoteStartOfMark", "Note Start Of Mark");
        define(MERGE, "MergeER", "Eager Reclaim");
        define(MERGE, "MergeRS", "Remembered Sets");
        define(MERGE, "MergeHCC", "Hot Card Cache");
        define(MERGE, "MergeLB", "Log Buffers");
        define(EVACUATE, "ExtRootScan", "Ext Root Scanning");
        define(EVACUATE, "ThreadRoots", "Thread Roots");
        define(EVACUATE, "CLDGRoots", "CLDG Roots");
        define(EVACUATE, "CMRefRoots", "CM RefProcessor Roots");
        define(EVACUATE, "UpdateRS", "Update RS");
        define(EVACUATE, "ScanHCC", "Scan HCC");
        define(EVACUATE, "ScanRS", "Scan RS");
        define(EVACUATE, "ScanHR", "Scan Heap Roots");
        define(EVACUATE, "CodeRoots", "Code Root Scan");
        define(EVACUATE, "ObjCopy", "Object Copy");
        define(EVACUATE, "Termination", "Termination");
        define(OPTIONAL_MERGE, "OptMergeRS", "Optional Remembered Sets");
        define(OPTIONAL_EVACUATE, "OptScanHR", "Optional Scan Heap Roots");
        define(OPTIONAL_EVACUATE, "OptCodeRoots", "Optional Code Root Scan");
        define(OPTIONAL_EVACUATE, "OptObjCopy", "Optional Object Copy");
        define(OPTIONAL_EVACUATE, "OptTermination", "Optional Termination");
        define(POST, "MergePSS", "Merge Per-Thread State");
        define(POST, "RecalculateUsed", "Recalculate Used Memory");
        define(POST, "SampleCandidates", "Sample CSet Candidates");
        define(POST, "RemoveSelfForwardingPtr", "Remove Self Forwards");
        define(POST, "RemoveSelfForwards", "Remove Self Forwards");
        define(POST, "RestoreRetainedRegions", "Restore Retained Regions");
        define(POST, "RestoreEvacuationFailedRegions", "Restore Evacuation Failed Regions");
        define(POST, "RestorePreservedMarks", "Restore Preserved Marks");
        define(POST, "ClearRetainedRegionsBitmap", "Clear Retained Region Bitmaps");
        define(POST, "ProcessEvacuationFailedRegions", "Process Evacuation Failed Regions");
        define(POST, "ClearLoggedCards", "Clear Logged Cards");
        define(POST, "ResetHotCardCache", "Reset Hot Card Cache");
        define(POST, "PurgeCodeRoots", "Purge Code Roots");
        define(POST, "UpdateDerivedPointers", "Update Derived Pointers");
        define(POST, "EagerlyReclaimHumongousObjects", "Eagerly Reclaim Humongous Objects");
        define(POST, "ResetPartialArrayStateManager", "Reset Partial Array State Manager");
        define(POST, "RedirtyCards", "Redirty Logged Cards");
        define(POST, "ResizeTLABs", "Resize TLABs");
        define(POST, "FreeCSet", "Free Collection Set");
        define(POST, "RebuildFreeList", "Parallel Rebuild Free List");
    }

    private YoungPhases() {}

    private static void define(String phase, String recorded, String logged) {
        G1_STEPS.put(recorded, new Known(logged, phase));
    }

    /** Takes the steps in the order of {@link Step#OUTER_FIRST}. */
    static List<Step> asLogged(List<Step> steps, Span pause, boolean g1) {
        // Parents come first, since one can cover exactly the time of its only child.
        List<Step> logged = new ArrayList<>(2 * steps.size());
        Span references = looseReferenceSteps(steps);
        if (g1) {
            addTopLevel(steps, pause, references, logged);
        }
        if (references != null) {
            logged.add(Step.wall(REFERENCES, references));
        }
        for (Step step : steps) {
            Known known = g1 && !step.isWall() ? G1_STEPS.get(step.name()) : null;
            logged.add(known == null ? step : new Step(known.name(), step.worker(), step.span()));
        }
        return logged;
    }

    /** The time of the steps of reference processing, where the collector records no phase around them. */
    private static @Nullable Span looseReferenceSteps(List<Step> steps) {
        Span all = null;
        for (Step step : steps) {
            if (step.name().equals(REFERENCES) || step.name().equals("References")) {
                return null;
            } else if (REFERENCE_STEPS.contains(step.name())) {
                all = all == null ? step.span() : all.union(step.span());
            }
        }
        return all;
    }

    /** A phase lasts until the next one's first step, except that evacuation ends with its own last step. */
    private static void addTopLevel(List<Step> steps, Span pause, @Nullable Span references, List<Step> logged) {
        boolean any = false;
        String current = PRE;
        long from = pause.start();
        long lastEnd = from;
        for (Step step : steps) {
            Known known = step.isWall() ? null : G1_STEPS.get(step.name());
            if (known == null) {
                continue;
            }
            any = true;
            // Reference processing copies objects too, and records that under the names of evacuation.
            boolean late =
                    current.equals(POST) || (references != null && step.span().end() > references.start());
            String phase = late ? POST : known.phase();
            if (!phase.equals(current)) {
                long to = phase.equals(POST)
                        ? Math.min(lastEnd, step.span().start())
                        : step.span().start();
                logged.add(Step.wall(current, new Span(from, to)));
                current = phase;
                from = to;
            }
            lastEnd = Math.max(lastEnd, step.span().end());
        }
        if (any) {
            logged.add(Step.wall(current, new Span(from, lastEnd)));
        }
    }
}
