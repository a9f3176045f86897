package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Phases;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Soft, weak, final and phantom references, or unloading classes, take a large part of pauses. */
final class SlowReferencesRule extends Rule {
    /** Of a pause, and at least this long. They usually take a hundredth. */
    private static final double PAUSE_PERCENT = 20;

    private static final double LEAST_SECONDS = 0.01;

    /** Short of a long pause, it must recur and add up to something. */
    private static final int FEWEST = 3;

    private static final double LEAST_SHARE_OF_PAUSED_TIME = 0.02;

    private static final int G1_PARALLEL_FROM_JDK = 11;
    private static final int PARALLEL_PARALLEL_FROM_JDK = 17;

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

    /** By the index of a type of phase. */
    private final List<Work> work =
            pauses.phaseTypes().stream().map(SlowReferencesRule::workOf).toList();

    SlowReferencesRule(Evidence evidence) {
        super(evidence, Scope.VM_COLLECTIONS);
    }

    /** ZGC and Shenandoah process references while the application runs. */
    @Override
    boolean applies() {
        return setup.hasYoungPauses();
    }

    @Override
    List<Need> needsToLook() {
        return List.of(new Need("the time that pauses spend on references", any -> work.contains(Work.REFERENCES)));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences slow = occurrences();
        Rows rows = pauses.overlapping(time.range);
        for (int row = rows.from(); row < rows.to(); row++) {
            int phase = pauses.duration(row) > LEAST_SECONDS ? longestPhase(row) : -1;
            double seconds = phase < 0 ? 0 : pauses.phases().value(phase);
            if (seconds > LEAST_SECONDS && 100 * seconds >= PAUSE_PERCENT * pauses.duration(row)) {
                slow.addPause(row, seconds);
            }
        }
        boolean addsUp = slow.count() >= FEWEST
                && slow.totalScore()
                        >= LEAST_SHARE_OF_PAUSED_TIME * statistics.figures().totalPauseSeconds();
        return addsUp || slow.worstScore() > cost.goalSeconds() ? symptom(slow) : null;
    }

    private Symptom symptom(Occurrences slow) {
        PhaseType worst = pauses.phases().type(longestPhase(slow.worstRow()));
        boolean unloading = work.get(worst.index()) == Work.UNLOADING;
        double worstPause = pauses.duration(slow.worstRow());
        String took = Units.duration(slow.worstScore());
        String text = "In " + Units.count(slow.count(), "pause") + " references or class unloading took over a fifth of"
                + " the time. In the worst, \"" + worst.name() + "\" took " + took + " of " + Units.duration(worstPause)
                + ".";
        Measurement share = new Measurement(
                "Share of that pause",
                Math.min(100, 100 * slow.worstScore() / worstPause),
                PAUSE_PERCENT,
                Quantity.PERCENT);
        return new Symptom(warningIf(cost.hurt(slow)), text, share, slow.episode())
                .withGist((unloading ? "unloading classes" : "processing references") + " took up to " + took
                        + " of a pause")
                .advising(unloading ? SlowReferencesRule::adviseOnClasses : this::adviseOnReferences);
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
    private int longestPhase(int row) {
        Phases phases = pauses.phases();
        Rows tree = pauses.phaseRows(row);
        int longest = -1;
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            Work kind = work.get(phases.type(phase).index());
            boolean counts =
                    kind == Work.REFERENCES || (kind == Work.UNLOADING && pauses.duration(row) > cost.goalSeconds());
            if (counts && (longest < 0 || phases.value(phase) > phases.value(longest))) {
                longest = phase;
            }
        }
        return longest;
    }

    private static void adviseOnClasses(Advice advice) {
        advice.say("Find what loads so many short-lived classes: scripts, proxies or redeployments");
    }

    private void adviseOnReferences(Advice advice) {
        int newest = setup.possibleJdks().newest();
        boolean mayBeParallel = (setup.uses(Collector.G1) && newest >= G1_PARALLEL_FROM_JDK)
                || (setup.uses(Collector.PARALLEL) && newest >= PARALLEL_PARALLEL_FROM_JDK);
        if (mayBeParallel) {
            advice.set("Use every worker for references", Flag.REFERENCES_PER_THREAD, 0);
        } else {
            advice.set("Process references in parallel", Flag.PARALLEL_REF_PROC_ENABLED, true);
        }
        advice.say("Use fewer finalizers and weak or soft references")
                .set("If they are soft references, clear them sooner", Flag.SOFT_REF_LRU_POLICY_MS_PER_MB, 100);
    }
}
