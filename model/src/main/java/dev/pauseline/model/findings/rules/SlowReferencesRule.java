package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** Soft, weak, final and phantom references, or unloading classes, take a large part of pauses. */
final class SlowReferencesRule {
    static final Rule RULE = new Rule(
            "slow-references",
            "Slow reference processing",
            "phases",
            Rule.Scope.VM_COLLECTIONS,
            SlowReferencesRule::check);

    private static final double PAUSE_PERCENT = 20;
    private static final double LEAST_SECONDS = 0.01;
    private static final int FEWEST = 3;

    private static final Set<String> REFERENCE_PHASES = Set.of(
            "ref proc",
            "ref-proc",
            "gc ref-proc",
            "reference processing",
            "weak refs processing",
            "weak references",
            "softreference",
            "weakreference",
            "finalreference",
            "phantomreference",
            "jni weak reference");
    private static final Set<String> UNLOADING_PHASES = Set.of("class unloading", "unloading");

    private enum Work {
        NONE,
        REFERENCES,
        UNLOADING
    }

    private SlowReferencesRule() {}

    private static Verdict check(Evidence evidence) {
        // These two process references while the application runs.
        if (!evidence.hasYoungPauses()) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Events pauses = evidence.pauses;
        Work[] work = new Work[pauses.phaseTypes().size()];
        for (PhaseType type : pauses.phaseTypes()) {
            work[type.index()] = workOf(type);
        }
        if (!Arrays.asList(work).contains(Work.REFERENCES)) {
            return new Verdict.Lacking("the time that pauses spend on references");
        }
        Occurrences slow = new Occurrences(evidence);
        Rows rows = pauses.overlapping(evidence.range);
        for (int row = rows.from(); row < rows.to(); row++) {
            int phase = pauses.duration(row) > LEAST_SECONDS ? longestPhase(evidence, row, work) : -1;
            double seconds = phase < 0 ? 0 : pauses.phases().value(phase);
            if (seconds > LEAST_SECONDS && 100 * seconds >= PAUSE_PERCENT * pauses.duration(row)) {
                slow.addPause(row, seconds);
            }
        }
        boolean adds = slow.count() >= FEWEST
                && slow.totalScore() >= evidence.statistics.figures().totalPauseSeconds() / 50;
        if (!adds && !(slow.worstScore() > evidence.goalSeconds())) {
            return Verdict.Clear.PASSED;
        }
        PhaseType worst = pauses.phases().type(longestPhase(evidence, slow.worstRow(), work));
        double worstPause = pauses.duration(slow.worstRow());
        return new Finding(
                        RULE,
                        evidence.harm(slow),
                        "In " + Units.count(slow.count(), "pause")
                                + " references or class unloading took over a fifth of"
                                + " the time. In the worst, \"" + worst.name() + "\" took "
                                + Units.duration(slow.worstScore())
                                + " of " + Units.duration(worstPause) + ".",
                        new Measurement(
                                "Share of that pause",
                                Math.min(100, 100 * slow.worstScore() / worstPause),
                                PAUSE_PERCENT,
                                Quantity.PERCENT),
                        slow.episode(),
                        advice(evidence, work[worst.index()]))
                .withGist((work[worst.index()] == Work.UNLOADING ? "unloading classes" : "processing references")
                        + " took up to " + Units.duration(slow.worstScore()) + " of a pause");
    }

    private static Work workOf(PhaseType type) {
        String name = type.name().toLowerCase(Locale.ROOT);
        if (!type.unit().isTime()) {
            return Work.NONE;
        } else if (REFERENCE_PHASES.contains(name)) {
            return Work.REFERENCES;
        }
        return UNLOADING_PHASES.contains(name) ? Work.UNLOADING : Work.NONE;
    }

    /** Unloading is most of any short remark, so it counts only in a long one. */
    private static int longestPhase(Evidence evidence, int row, Work[] work) {
        Phases phases = evidence.pauses.phases();
        Rows tree = evidence.pauses.phaseRows(row);
        int longest = -1;
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            Work kind = work[phases.type(phase).index()];
            boolean counts = kind == Work.REFERENCES
                    || (kind == Work.UNLOADING && evidence.pauses.duration(row) > evidence.goalSeconds());
            if (counts && (longest < 0 || phases.value(phase) > phases.value(longest))) {
                longest = phase;
            }
        }
        return longest;
    }

    private static Advice advice(Evidence evidence, Work work) {
        Advice advice = evidence.advice();
        if (work == Work.UNLOADING) {
            return advice.say("Find what loads so many short-lived classes: scripts, proxies or redeployments");
        }
        // G1 has it on from JDK 11, and Parallel from 17.
        int onFrom = evidence.uses(Collector.G1) ? 11 : evidence.uses(Collector.PARALLEL) ? 17 : Integer.MAX_VALUE;
        if (Advice.possibleJdks(evidence.timeline).newest() < onFrom) {
            advice.set("Process references in parallel", Flag.PARALLEL_REF_PROC_ENABLED, true);
        } else {
            advice.set("Use every worker for references", Flag.REFERENCES_PER_THREAD, 0);
        }
        return advice.say("Use fewer finalizers and weak or soft references")
                .set("If they are soft references, clear them sooner", Flag.SOFT_REF_LRU_POLICY_MS_PER_MB, 100);
    }
}
