package dev.pauseline.model.findings;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.source.RuntimeFamily;
import java.util.function.Function;

/**
 * One trouble that is looked for.
 *
 * @param id the name in JSON and in the docs
 * @param laneId the lane that usually shows it
 */
public record Rule(String id, String title, String laneId, Scope scope, Function<Evidence, Verdict> check) {
    /** What a rule judges, which decides what it needs of a source. */
    public enum Scope {
        /** The single collections of any runtime. */
        ANY_RUNTIME,
        /** The single collections of a JVM. */
        JVM_COLLECTIONS,
        /** The same, by figures that only a virtual machine logs and a native image does not. */
        VM_COLLECTIONS,
        /** A JVM apart from its collections. */
        JVM
    }

    Verdict apply(Evidence evidence) {
        Coverage coverage = evidence.timeline.coverage();
        if (coverage.runtime() == RuntimeFamily.D) {
            return scope == Scope.ANY_RUNTIME
                    ? new Verdict.Lacking("single collections")
                    : Verdict.Clear.NOT_APPLICABLE;
        }
        if (coverage.runtime() == RuntimeFamily.NATIVE_IMAGE && (scope == Scope.VM_COLLECTIONS || scope == Scope.JVM)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Verdict verdict = check.apply(evidence);
        if (verdict == Verdict.Clear.PASSED && evidence.isUnseen()) {
            return new Verdict.Lacking("the lines of this time");
        }
        // ZGC's cycles and stalls tell enough without its pauses.
        boolean blind = scope != Scope.JVM && !coverage.hasEachPause() && !evidence.uses(Collector.Z);
        return blind && verdict == Verdict.Clear.PASSED ? new Verdict.Lacking("the times of pauses") : verdict;
    }
}
