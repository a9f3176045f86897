package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.diagnosis.remedies.RemedyPlanner;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs every rule on a range of a run, and holds what each needs against what the source has. */
public final class Examination {
    private final Evidence evidence;
    private final List<Finding> found = new ArrayList<>();
    private final Map<Trouble, Consumer<Advice>> advice = new EnumMap<>(Trouble.class);
    private final List<Findings.Unchecked> unchecked = new ArrayList<>();
    private final List<Trouble> passed = new ArrayList<>();
    private boolean hasJudgedPauses;

    public Examination(Evidence evidence) {
        this.evidence = evidence;
        for (Trouble trouble : Trouble.values()) {
            Rule rule = ruleFor(trouble);
            if (suitsRuntime(rule.scope) && rule.applies()) {
                examine(trouble, rule);
            }
        }
        // What did happen comes before what only may.
        found.sort(Comparator.comparing(Finding::severity).thenComparing(Variant.HEAP_OVER_THE_LIMIT::matches));
    }

    private Rule ruleFor(Trouble trouble) {
        return switch (trouble) {
            case JVM_CRASH -> new CrashRule(evidence);
            case MEMORY_LIMIT -> new MemoryLimitRule(evidence);
            case NATIVE_MEMORY_GROWTH -> new NativeGrowthRule(evidence);
            case OUT_OF_MEMORY -> new OutOfMemoryRule(evidence);
            case COLLECTOR_OUTRUN -> new CollectorOutrunRule(evidence);
            case FULL_GC -> new FullGcRule(evidence);
            case LIVE_SET_GROWTH -> new LiveSetGrowthRule(evidence);
            case EVACUATION_FAILURE -> new EvacuationFailureRule(evidence);
            case TIME_PAUSED -> new TimePausedRule(evidence);
            case LONG_PAUSES -> new PauseGoalRule(evidence);
            case HUMONGOUS_PRESSURE -> new HumongousPressureRule(evidence);
            case DUMP_IN_PAUSE -> new DumpInPauseRule(evidence);
            case SLOW_ROOT_SCAN -> new RootScanRule(evidence);
            case EXPLICIT_GC -> new ExplicitGcRule(evidence);
            case METASPACE_PRESSURE -> new MetaspaceRule(evidence);
            case CODE_CACHE -> new CodeCacheRule(evidence);
            case PERIODIC_GC -> new PeriodicGcRule(evidence);
            case FRAGMENTATION -> new FragmentationRule(evidence);
            case LATE_MARKING -> new LateMarkingRule(evidence);
            case PROMOTION_HEADROOM -> new PromotionHeadroomRule(evidence);
            case PREMATURE_PROMOTION -> new PrematurePromotionRule(evidence);
            case REMSET_COST -> new RemsetCostRule(evidence);
            case POOR_MIXED_COLLECTIONS -> new MixedCollectionsRule(evidence);
            case SLOW_REFERENCES -> new SlowReferencesRule(evidence);
            case FREQUENT_YOUNG -> new FrequentYoungRule(evidence);
            case NON_GC_STOPS -> new NonGcStopsRule(evidence);
            case STARVED_THREADS -> new StarvedThreadsRule(evidence);
            case KERNEL_TIME -> new KernelTimeRule(evidence);
            case GC_LOCKER -> new GcLockerRule(evidence);
            case JVM_SETUP -> new JvmSetupRule(evidence);
        };
    }

    private boolean suitsRuntime(Rule.Scope scope) {
        return switch (evidence.timeline.coverage().runtime()) {
            case D -> scope == Rule.Scope.ANY_RUNTIME;
            case NATIVE_IMAGE -> scope == Rule.Scope.ANY_RUNTIME || scope == Rule.Scope.JVM_COLLECTIONS;
            default -> true;
        };
    }

    private void examine(Trouble trouble, Rule rule) {
        if (lacks(trouble, List.of(Need.SINGLE_COLLECTIONS)) || lacks(trouble, rule.needsToLook())) {
            return;
        }
        Symptom symptom = rule.find();
        if (symptom != null) {
            found.add(symptom.asFinding(trouble));
            advice.put(trouble, symptom.advice());
            return;
        }
        boolean judgesPauses = rule.scope != Rule.Scope.JVM;
        List<Need> ofAllRules =
                judgesPauses ? List.of(Need.SOME_OF_THE_TIME, Need.EACH_PAUSE) : List.of(Need.SOME_OF_THE_TIME);
        if (!lacks(trouble, rule.needsToPass()) && !lacks(trouble, ofAllRules)) {
            passed.add(trouble);
            hasJudgedPauses |= judgesPauses;
        }
    }

    /** Notes the first need that is not met. */
    private boolean lacks(Trouble trouble, List<Need> needs) {
        for (Need need : needs) {
            if (!need.test().test(evidence)) {
                unchecked.add(new Findings.Unchecked(trouble, need.phrase()));
                return true;
            }
        }
        return false;
    }

    /** Worst first, and as yet without remedies. */
    public List<Finding> found() {
        return List.copyOf(found);
    }

    /** Whether any rule about collections had the evidence to pass. */
    public boolean hasJudgedPauses() {
        return hasJudgedPauses;
    }

    public Findings withRemedies(RemedyPlanner planner) {
        return new Findings(
                found.stream()
                        .map(finding -> planner.plan(finding, Objects.requireNonNull(advice.get(finding.trouble()))))
                        .toList(),
                List.copyOf(unchecked),
                List.copyOf(passed));
    }
}
