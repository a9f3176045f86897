package dev.pauseline.model.diagnosis.incidents;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.remedies.Culprit;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.stats.RunStatistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Groups the findings of a run under their causes. */
public final class Incidents {
    /** These are about a minute or a whole run, so they would blur an incident's range. */
    private static final Set<Trouble> SPREAD_OUT = Set.of(Trouble.TIME_PAUSED, Trouble.FREQUENT_YOUNG);

    /** The members come worst first, and include the cause. */
    private record Group(Finding cause, List<Finding> members) {}

    private final Ties ties;
    private final List<Group> groups;

    /** The findings come worst first, and so do the incidents. */
    public Incidents(List<Finding> findings, RunStatistics statistics) {
        ties = new Ties(findings, statistics);
        Map<Trouble, Group> byCause = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Finding cause = ties.leaderOf(finding);
            byCause.computeIfAbsent(cause.trouble(), any -> new Group(cause, new ArrayList<>()))
                    .members()
                    .add(finding);
        }
        groups = byCause.values().stream()
                .filter(group -> group.members().get(0).isHarmful())
                .toList();
    }

    public List<Finding> causes() {
        return groups.stream().map(Group::cause).toList();
    }

    /** Takes the same findings, now with their remedies. */
    public List<Incident> tell(
            Findings planned,
            Function<Trouble, Optional<Culprit>> culprits,
            Function<Trouble, Optional<Holding>> holders) {
        return groups.stream()
                .map(group -> tell(
                        group,
                        planned,
                        culprits.apply(group.cause().trouble()),
                        holders.apply(group.cause().trouble())))
                .toList();
    }

    private Incident tell(Group group, Findings planned, Optional<Culprit> culprit, Optional<Holding> holder) {
        List<Finding> ordered = group.members().stream()
                .map(member -> planned.find(member.trouble()).orElseThrow())
                .sorted(Comparator.comparing((Finding member) ->
                                member.trouble() != group.cause().trouble())
                        .thenComparingInt(Chains::depth))
                .toList();
        Finding cause = ordered.get(0);
        Narrator narrator = new Narrator(cause);
        List<Remedy> remedies = new ArrayList<>(cause.remedies());
        for (Finding member : ordered.subList(1, ordered.size())) {
            if (ties.stemsFrom(member, cause)) {
                narrator.addEffect(member, ties.certaintyOf(member));
                remedies.addAll(towardsGoal(member, group));
            } else if (member.isHarmful()) {
                narrator.addContributor(member);
                member.remedies().stream()
                        .limit(1)
                        .filter(remedy -> !remedies.contains(remedy))
                        .forEach(remedies::add);
            }
        }
        String outlook = outlookOf(ordered);
        String holds = holder.map(Holding::sentence).orElse("");
        String code = culprit.map(Culprit::sentence).orElse("");
        return new Incident(
                group.members().get(0).severity(),
                Stream.of(narrator.title(), outlook, holds, code)
                        .filter(sentence -> !sentence.isEmpty())
                        .collect(Collectors.joining(" ")),
                narrator.story(holds, code, outlook),
                rangeOf(group),
                ordered,
                List.copyOf(remedies),
                culprit);
    }

    /** Mending the cause of the worst pause leaves the everyday ones over the goal. In a crisis they can wait. */
    private static List<Remedy> towardsGoal(Finding effect, Group group) {
        boolean matters = effect.trouble() == Trouble.LONG_PAUSES
                && effect.variant() == Variant.GOAL_MISSED
                && group.members().get(0).severity() != Severity.CRITICAL;
        return effect.remedies().stream()
                .filter(remedy -> matters && remedy.kind() != Remedy.Kind.INQUIRY)
                .toList();
    }

    /** The first that a harmful one has. */
    private static String outlookOf(List<Finding> members) {
        return members.stream()
                .filter(Finding::isHarmful)
                .map(Finding::outlook)
                .filter(outlook -> !outlook.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The worst effect, with the occurrences of the cause that go with it, and the other effects among those. */
    private TimeRange rangeOf(Group group) {
        Finding cause = group.cause();
        List<Finding> effects = group.members().stream()
                .filter(member ->
                        member.trouble() != cause.trouble() && member.isHarmful() && !member.isAnyOf(SPREAD_OUT))
                .toList();
        if (effects.isEmpty()) {
            return cause.range();
        }
        TimeRange range = effects.get(0).range();
        for (TimeRange stretch : ties.stretchesNear(cause, effects.get(0))) {
            range = range.joinedWith(stretch);
        }
        for (Finding effect : effects) {
            range = ties.isNear(effect.range(), range) ? range.joinedWith(effect.range()) : range;
        }
        return range;
    }
}
