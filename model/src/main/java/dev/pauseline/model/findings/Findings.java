package dev.pauseline.model.findings;

import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.RunStatistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The verdict of every rule on a range of a run. A rule that cannot apply to the collector is in none of the lists.
 *
 * @param found worst first
 * @param unchecked the rules whose data the source lacks. They did not pass
 */
public record Findings(List<Finding> found, List<Unchecked> unchecked, List<Rule> passed) {
    /** A rule and what it lacks, as a phrase: "the CPU times of pauses". */
    public record Unchecked(Rule rule, String needs) {}

    public static Findings of(Timeline timeline) {
        return of(timeline, timeline.span());
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Findings of(Timeline timeline, TimeRange range) {
        return of(new RunStatistics(timeline, range));
    }

    public static Findings of(RunStatistics statistics) {
        List<Finding> found = new ArrayList<>();
        List<Unchecked> unchecked = new ArrayList<>();
        List<Rule> passed = new ArrayList<>();
        Evidence evidence = new Evidence(statistics);
        CpuRules cpu = new CpuRules(evidence);
        // ZGC's cycles and stalls tell enough without its pauses.
        boolean blind = !statistics.figures().knowsPauses() && !evidence.uses(Collector.Z);
        for (Rule rule : Rule.values()) {
            Verdict verdict = evidence.uses(Collector.D) ? withoutPauses(rule) : apply(rule, evidence, cpu);
            if (verdict == Verdict.Clear.PASSED && blind && rule != Rule.NON_GC_STOPS && rule != Rule.JVM_SETUP) {
                unchecked.add(new Unchecked(rule, "the times of pauses"));
            } else if (verdict instanceof Finding finding) {
                found.add(finding);
            } else if (verdict instanceof Verdict.Lacking lacking) {
                unchecked.add(new Unchecked(rule, lacking.needs()));
            } else if (verdict == Verdict.Clear.PASSED) {
                passed.add(rule);
            }
        }
        Collections.sort(found);
        return new Findings(List.copyOf(found), List.copyOf(unchecked), List.copyOf(passed));
    }

    private static Verdict apply(Rule rule, Evidence evidence, CpuRules cpu) {
        return switch (rule) {
            case COLLECTOR_OUTRUN -> CollectorOutrunRule.check(evidence);
            case FULL_GC -> FullGcRule.check(evidence);
            case LIVE_SET_GROWTH -> LiveSetGrowthRule.check(evidence);
            case EVACUATION_FAILURE -> EvacuationFailureRule.check(evidence);
            case TIME_PAUSED -> TimePausedRule.check(evidence);
            case PAUSE_GOAL_MISSED -> PauseGoalRule.check(evidence);
            case HUMONGOUS_PRESSURE -> HumongousPressureRule.check(evidence);
            case EXPLICIT_GC -> ExplicitGcRule.check(evidence);
            case METASPACE_PRESSURE -> MetaspaceRule.check(evidence);
            case LATE_MARKING -> LateMarkingRule.check(evidence);
            case PROMOTION_HEADROOM -> PromotionHeadroomRule.check(evidence);
            case PREMATURE_PROMOTION -> PrematurePromotionRule.check(evidence);
            case REMSET_COST -> RemsetCostRule.check(evidence);
            case POOR_MIXED_COLLECTIONS -> MixedCollectionsRule.check(evidence);
            case SLOW_REFERENCES -> SlowReferencesRule.check(evidence);
            case FREQUENT_YOUNG_COLLECTIONS -> FrequentYoungRule.check(evidence);
            case NON_GC_STOPS -> NonGcStopsRule.check(evidence);
            case STARVED_GC_THREADS -> cpu.starvedThreads();
            case KERNEL_TIME -> cpu.kernelTime();
            case GC_LOCKER -> GcLockerRule.check(evidence);
            case JVM_SETUP -> JvmSetupRule.check(evidence);
        };
    }

    /** D's runtime gives only totals, and most rules are about the JVM. */
    private static Verdict withoutPauses(Rule rule) {
        return switch (rule) {
            case LIVE_SET_GROWTH, TIME_PAUSED, PAUSE_GOAL_MISSED -> new Verdict.Lacking("single collections");
            default -> Verdict.Clear.NOT_APPLICABLE;
        };
    }

    public Optional<Finding> find(Rule rule) {
        return found.stream().filter(finding -> finding.rule() == rule).findFirst();
    }
}
