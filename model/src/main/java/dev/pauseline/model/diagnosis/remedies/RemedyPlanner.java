package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.profile.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Plans the remedies of all findings of a run, with its sizing in hand. */
public final class RemedyPlanner {
    private final Evidence evidence;
    private final HeapPlan heapPlan;
    private final Optional<GoalPlan> goalPlan;
    private final Map<Trouble, Culprit> culprits = new EnumMap<>(Trouble.class);
    private final Map<Trouble, Holding> holders = new EnumMap<>(Trouble.class);

    public RemedyPlanner(Evidence evidence, Optional<Sizing> sizing, boolean hasIncident) {
        this.evidence = evidence;
        heapPlan = new HeapPlan(evidence, sizing, hasIncident);
        goalPlan = evidence.cost.ownGoal().map(goal -> new GoalPlan(evidence, goal));
    }

    /** The same finding, with what its rule suggests as remedies. */
    public Finding plan(Finding finding, Consumer<Advice> suggestions) {
        Advice advice = new Advice(evidence, heapPlan, goalPlan);
        suggestions.accept(advice);
        List<Remedy> remedies = new ArrayList<>(advice.remedies());
        if (heapPlan.isTooSmall() && finding.variant() != Variant.HUMONGOUS_TRIGGERING) {
            // No tuning makes up for a lack of room.
            remedies.sort(Comparator.comparing(remedy -> remedy.kind() == Remedy.Kind.SETTING));
        }
        advice.stacksThatTell().ifPresent(subject -> nameTheCode(finding, subject, remedies));
        if (advice.stacksThatTell().equals(Optional.of(Subject.LEAKS))) {
            DumpedHolder.find(evidence.timeline, finding.range())
                    .ifPresent(holder -> nameTheHolder(finding, holder, remedies));
        }
        return finding.withRemedies(remedies);
    }

    /** For advice that belongs to no finding. */
    public List<Remedy> plan(Consumer<Advice> suggestions) {
        Advice advice = new Advice(evidence, heapPlan, goalPlan);
        suggestions.accept(advice);
        return advice.remedies();
    }

    /** Where objects are made is often not where the fault is, so the holder takes the place of all other advice on code. */
    private void nameTheHolder(Finding finding, Holding holder, List<Remedy> remedies) {
        holders.put(finding.trouble(), holder);
        remedies.removeIf(remedy -> remedy.kind() == Remedy.Kind.CODE);
        remedies.add(0, new Remedy(Remedy.Kind.CODE, holder.advice(), List.of()));
    }

    /** Puts the line of code in place of general advice on code, or else says how to record the stacks. */
    private void nameTheCode(Finding finding, Subject subject, List<Remedy> remedies) {
        Optional<Culprit> culprit = new Culprits(evidence).find(subject, finding.range());
        if (culprit.isPresent()) {
            culprits.put(finding.trouble(), culprit.get());
            remedies.removeIf(remedy -> remedy.kind() == Remedy.Kind.CODE);
            remedies.add(0, new Remedy(Remedy.Kind.CODE, culprit.get().advice(), List.of()));
        } else if (finding.isHarmful() && !Recipes.isRecorded(evidence.timeline, subject)) {
            int general = remedies.stream().map(Remedy::kind).toList().indexOf(Remedy.Kind.CODE);
            Recipes.of(evidence.timeline, subject)
                    .ifPresent(recipe -> remedies.add(general < 0 ? remedies.size() : general + 1, recipe));
        }
    }

    /** For a finding that has been planned. */
    public Optional<Culprit> culpritOf(Trouble trouble) {
        return Optional.ofNullable(culprits.get(trouble));
    }

    /** For a finding that has been planned. */
    public Optional<Holding> holderOf(Trouble trouble) {
        return Optional.ofNullable(holders.get(trouble));
    }
}
