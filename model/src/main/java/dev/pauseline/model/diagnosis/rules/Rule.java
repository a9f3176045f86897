package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.evidence.Census;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.ExaminedTime;
import dev.pauseline.model.diagnosis.evidence.FullCollections;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for one trouble in one range of a run. It is made for that range, and used once. */
abstract class Rule {
    /** What a rule judges, which decides the runtimes that it applies to. */
    enum Scope {
        /** The single collections of any runtime. */
        ANY_RUNTIME,
        /** The single collections of a JVM. */
        JVM_COLLECTIONS,
        /** The same, by figures that only a virtual machine logs and a native image does not. */
        VM_COLLECTIONS,
        /** A JVM apart from its collections. */
        JVM
    }

    final Scope scope;
    final Evidence evidence;
    final RunStatistics statistics;
    final Timeline timeline;
    final Events pauses;
    final Heap heap;
    final Setup setup;
    final ExaminedTime time;
    final Census census;
    final FullCollections fullCollections;
    final PauseCost cost;

    Rule(Evidence evidence, Scope scope) {
        this.scope = scope;
        this.evidence = evidence;
        statistics = evidence.statistics;
        timeline = evidence.timeline;
        pauses = timeline.pauses();
        heap = timeline.heap();
        setup = evidence.setup;
        time = evidence.time;
        census = evidence.census;
        fullCollections = evidence.fullCollections;
        cost = evidence.cost;
    }

    /** False if the run's collector or JDK cannot have the trouble. */
    boolean applies() {
        return true;
    }

    /** Without these, {@link #find} is not called. */
    List<Need> needsToLook() {
        return List.of();
    }

    /** Without these the trouble can still show, but finding none proves nothing. */
    List<Need> needsToPass() {
        return List.of();
    }

    /** Null if the trouble does not show. */
    abstract @Nullable Symptom find();

    final Occurrences occurrences() {
        return new Occurrences(evidence);
    }

    final Occurrences occurrences(int[] pauseRows) {
        return Occurrences.of(evidence, pauseRows);
    }

    static Severity warningIf(boolean harmful) {
        return harmful ? Severity.WARNING : Severity.NOTE;
    }

    /** A sentence for a trouble that comes of a heap's small start; empty if it had none. */
    final String smallStart() {
        return evidence.shape.startedSmall()
                ? "The heap started at " + Units.bytes(evidence.shape.initialBytes()) + ", far below its maximum of "
                        + Units.bytes(evidence.shape.heapBytes()) + "."
                : "";
    }

    /** Whether a collector that should need no full collections ran some for lack of room. */
    final boolean fellBackToFull() {
        return setup.usesConcurrentCollector() && fullCollections.fromPressure().length > 0;
    }
}
