package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Groups the findings of a run by the {@link Chains} that hold among them. A note can be an effect, never a cause. */
final class Incidents {
    private static final double LEAST_GAP_SECONDS = 3;

    /** These are about a minute or a whole run, so they would blur an incident's range. */
    private static final Set<String> SPREAD_OUT = Set.of("time-paused", "frequent-young-collections");

    /** A cause must account for this share of an effect's pauses to be called the reason for them all. */
    private static final double MOST = 2.0 / 3;

    private record Tie(Finding cause, Finding effect, Story.Certainty certainty) {}

    private final List<Finding> findings;
    private final Events pauses;
    private final double gap;
    private final List<Tie> ties = new ArrayList<>();

    /** Where a cause has some of an effect's pauses, but not those that matter most. */
    private final List<Tie> lesserTies = new ArrayList<>();

    private Incidents(List<Finding> findings, RunStatistics statistics) {
        this.findings = findings;
        this.pauses = statistics.timeline().pauses();
        this.gap = Math.max(LEAST_GAP_SECONDS, Occurrences.gapWithin(statistics.range()));
        for (Chains.Link link : Chains.LINKS) {
            for (Finding cause : findings) {
                if (cause.isHarmful() && Chains.names(link.cause(), cause)) {
                    tie(cause, link);
                }
            }
        }
    }

    /** The findings come worst first, and so do the incidents. */
    static List<Incident> of(List<Finding> findings, RunStatistics statistics, Culprits culprits) {
        return new Incidents(findings, statistics).group(culprits);
    }

    private void tie(Finding cause, Chains.Link link) {
        for (Finding effect : findings) {
            if (link.effects().stream().noneMatch(name -> Chains.names(name, effect))) {
                continue;
            }
            boolean byPauses = link.test() == Chains.Test.SAME_PAUSES;
            double share = shareOf(effect, byPauses ? cause.episode().involves() : row -> isNear(cause, row));
            if (byPauses
                    ? hasWorstPause(cause, effect, share)
                    : !stretchesNear(cause, effect).isEmpty()) {
                // The gist of these two is about their worst pause or minute alone.
                boolean partly = share < MOST
                        && !effect.id().equals("pause-goal-missed")
                        && !effect.id().equals("time-paused");
                Story.Certainty certainty = partly ? Story.Certainty.PARTLY : Story.Certainty.SURELY;
                ties.add(new Tie(cause, effect, link.certain() ? certainty : Story.Certainty.PROBABLY));
            } else if (share > 0) {
                lesserTies.add(new Tie(cause, effect, Story.Certainty.PARTLY));
            }
        }
    }

    private boolean hasWorstPause(Finding cause, Finding effect, double share) {
        OptionalLong worst = effect.episode().worstEventId();
        int row = worst.isPresent() ? pauses.rowOf(worst.getAsLong()) : -1;
        return worst.isPresent() ? row >= 0 && cause.episode().involves().test(row) : share >= 1.0 / 3;
    }

    /** How much of the time in an effect's pauses is in those that pass the test; NaN if it has no pauses. */
    private double shareOf(Finding effect, IntPredicate test) {
        double all = 0;
        double passed = 0;
        for (TimeRange stretch : effect.episode().stretches()) {
            Rows rows = pauses.overlapping(stretch);
            for (int row = rows.from(); row < rows.to(); row++) {
                if (effect.episode().involves().test(row)) {
                    all += pauses.duration(row);
                    passed += test.test(row) ? pauses.duration(row) : 0;
                }
            }
        }
        return passed / all;
    }

    private boolean isNear(Finding cause, int row) {
        List<TimeRange> stretches = cause.episode().stretches();
        TimeRange pause = new TimeRange(pauses.start(row), pauses.end(row));
        int found = Collections.binarySearch(
                stretches,
                pause,
                (stretch, key) -> stretch.isNear(key, gap) ? 0 : Double.compare(stretch.from(), key.from()));
        return found >= 0;
    }

    private List<TimeRange> stretchesNear(Finding cause, Finding effect) {
        return cause.episode().stretches().stream()
                .filter(stretch -> stretch.isNear(effect.range(), gap))
                .toList();
    }

    private Optional<Tie> tieTo(Finding effect) {
        return ties.stream()
                .filter(tie -> tie.effect().id().equals(effect.id()))
                .findFirst();
    }

    private Finding rootOf(Finding finding) {
        return tieTo(finding).map(tie -> rootOf(tie.cause())).orElse(finding);
    }

    /** That of the weakest link on the way from the root. */
    private Story.Certainty certaintyOf(Finding effect) {
        return tieTo(effect)
                .map(tie -> Collections.max(List.of(tie.certainty(), certaintyOf(tie.cause()))))
                .orElse(Story.Certainty.SURELY);
    }

    /** A root with no effect of its own joins the incident of an effect that it had a part in. */
    private Finding leaderOf(Finding finding) {
        Finding root = rootOf(finding);
        if (hasOwnEffect(root)) {
            return root;
        }
        return Stream.concat(ties.stream(), lesserTies.stream())
                .filter(tie -> tie.cause().id().equals(root.id())
                        && tie.effect().isHarmful()
                        && !rootOf(tie.effect()).id().equals(root.id()))
                .findFirst()
                .map(tie -> leaderOf(tie.effect()))
                .orElse(root);
    }

    private boolean hasOwnEffect(Finding root) {
        return findings.stream()
                .anyMatch(other -> other.isHarmful()
                        && !other.id().equals(root.id())
                        && rootOf(other).id().equals(root.id()));
    }

    private List<Incident> group(Culprits culprits) {
        Map<String, List<Finding>> byLeader = new LinkedHashMap<>();
        for (Finding finding : findings) {
            byLeader.computeIfAbsent(leaderOf(finding).id(), id -> new ArrayList<>())
                    .add(finding);
        }
        return byLeader.values().stream()
                .filter(members -> members.get(0).isHarmful())
                .map(members -> incident(members, culprits))
                .toList();
    }

    /** The members come worst first. */
    private Incident incident(List<Finding> members, Culprits culprits) {
        Finding cause = leaderOf(members.get(0));
        List<Finding> ordered = new ArrayList<>(members);
        ordered.sort(Comparator.comparing((Finding member) -> !member.id().equals(cause.id()))
                .thenComparingInt(Chains::depth));
        Story story = new Story(cause);
        List<Remedy> remedies = new ArrayList<>(cause.remedies());
        for (Finding member : ordered.subList(1, ordered.size())) {
            if (rootOf(member).id().equals(cause.id())) {
                story.addEffect(member, certaintyOf(member));
            } else if (member.isHarmful()) {
                story.addContributor(member);
                member.remedies().stream()
                        .limit(1)
                        .filter(remedy -> !remedies.contains(remedy))
                        .forEach(remedies::add);
            }
        }
        Optional<Culprit> culprit = culprits.of(cause);
        String blame = culprit.map(known -> " " + known.sentence()).orElse("");
        return new Incident(
                members.get(0).severity(),
                story.title() + blame,
                story.text() + blame,
                rangeOf(cause, ordered),
                List.copyOf(ordered),
                List.copyOf(remedies),
                culprit);
    }

    /** The worst effect, with the occurrences of the cause that go with it, and the other effects among those. */
    private TimeRange rangeOf(Finding cause, List<Finding> members) {
        List<Finding> effects = members.stream()
                .skip(1)
                .filter(member -> member.isHarmful() && !SPREAD_OUT.contains(member.id()))
                .sorted(Comparator.comparingInt(findings::indexOf))
                .toList();
        if (effects.isEmpty()) {
            return cause.range();
        }
        TimeRange range = effects.get(0).range();
        for (TimeRange stretch : stretchesNear(cause, effects.get(0))) {
            range = range.joinedWith(stretch);
        }
        for (Finding effect : effects) {
            range = effect.range().isNear(range, gap) ? range.joinedWith(effect.range()) : range;
        }
        return range;
    }
}
