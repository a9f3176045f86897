package dev.pauseline.model.findings.rules;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;

/** Every rule. Among findings of one severity, that of the earlier rule is listed first. */
public final class Rules {
    public static final List<Rule> ALL = List.of(
            OutOfMemoryRule.RULE,
            CollectorOutrunRule.RULE,
            FullGcRule.RULE,
            LiveSetGrowthRule.RULE,
            EvacuationFailureRule.RULE,
            TimePausedRule.RULE,
            PauseGoalRule.RULE,
            HumongousPressureRule.RULE,
            ExplicitGcRule.RULE,
            MetaspaceRule.RULE,
            SideTriggers.CODE_CACHE,
            SideTriggers.PERIODIC,
            FragmentationRule.RULE,
            LateMarkingRule.RULE,
            PromotionHeadroomRule.RULE,
            PrematurePromotionRule.RULE,
            RemsetCostRule.RULE,
            MixedCollectionsRule.RULE,
            SlowReferencesRule.RULE,
            FrequentYoungRule.RULE,
            NonGcStopsRule.RULE,
            StarvedThreadsRule.RULE,
            KernelTimeRule.RULE,
            GcLockerRule.RULE,
            JvmSetupRule.RULE);

    private Rules() {}

    public static Findings check(Timeline timeline) {
        return check(timeline, timeline.span());
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Findings check(Timeline timeline, TimeRange range) {
        return check(new RunStatistics(timeline, range));
    }

    public static Findings check(RunStatistics statistics) {
        return Findings.of(ALL, new Evidence(statistics));
    }
}
