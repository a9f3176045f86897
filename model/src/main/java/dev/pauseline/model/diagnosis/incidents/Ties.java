package dev.pauseline.model.diagnosis.incidents;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The {@link Chains} that hold among the findings of one run. A note can be an effect, never a cause. */
final class Ties {
    /** In a short run, cause and effect can still lie a few collections apart. */
    private static final double LEAST_GAP_SECONDS = 3;

    /** A cause must account for this share of an effect's pauses to be called the reason for them all. */
    private static final double MOST = 2.0 / 3;

    /** And for this share to be a reason at all, where the effect has no worst pause. */
    private static final double SOME = 1.0 / 3;

    /** The gist of these is about their worst pause or minute alone. */
    private static final Set<Trouble> TOLD_BY_THEIR_WORST = Set.of(Trouble.LONG_PAUSES, Trouble.TIME_PAUSED);

    private record Tie(Finding cause, Finding effect, Narrator.Certainty certainty) {}

    private final List<Finding> findings;
    private final Events pauses;
    private final double gap;
    private final List<Tie> ties = new ArrayList<>();

    /** Where a cause has some of an effect's pauses, but not those that matter most. */
    private final List<Tie> lesserTies = new ArrayList<>();

    Ties(List<Finding> findings, RunStatistics statistics) {
        this.findings = findings;
        this.pauses = statistics.timeline().pauses();
        this.gap = Math.max(LEAST_GAP_SECONDS, Occurrences.gapWithin(statistics.range()));
        for (Chains.Link link : Chains.LINKS) {
            for (Finding cause : findings) {
                if (cause.isHarmful() && link.cause().matches(cause)) {
                    findings.stream()
                            .filter(effect -> effect.isAnyOf(link.effects()))
                            .forEach(effect -> tie(cause, effect, link));
                }
            }
        }
    }

    private void tie(Finding cause, Finding effect, Chains.Link link) {
        boolean byPauses = link.test() == Chains.Test.SAME_PAUSES;
        double share = shareOf(effect, byPauses ? cause.episode().involves() : row -> isNear(cause, row));
        if (byPauses
                ? hasWorstPause(cause, effect, share)
                : !stretchesNear(cause, effect).isEmpty()) {
            boolean partly = share < MOST && !effect.isAnyOf(TOLD_BY_THEIR_WORST);
            Narrator.Certainty certainty = partly ? Narrator.Certainty.PARTLY : Narrator.Certainty.SURELY;
            ties.add(new Tie(cause, effect, link.certain() ? certainty : Narrator.Certainty.PROBABLY));
        } else if (share > 0) {
            lesserTies.add(new Tie(cause, effect, Narrator.Certainty.PARTLY));
        }
    }

    private boolean hasWorstPause(Finding cause, Finding effect, double share) {
        OptionalLong worst = effect.episode().worstEventId();
        if (worst.isEmpty()) {
            return share >= SOME;
        }
        int row = pauses.rowOf(worst.getAsLong());
        return row >= 0 && cause.episode().involves().test(row);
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
        TimeRange pause = new TimeRange(pauses.start(row), pauses.end(row));
        int found = Collections.binarySearch(
                cause.episode().stretches(),
                pause,
                (stretch, key) -> isNear(stretch, key) ? 0 : Double.compare(stretch.from(), key.from()));
        return found >= 0;
    }

    boolean isNear(TimeRange one, TimeRange other) {
        return one.isNear(other, gap);
    }

    List<TimeRange> stretchesNear(Finding cause, Finding effect) {
        return cause.episode().stretches().stream()
                .filter(stretch -> isNear(stretch, effect.range()))
                .toList();
    }

    private Optional<Tie> tieTo(Finding effect) {
        return ties.stream()
                .filter(tie -> tie.effect().trouble() == effect.trouble())
                .findFirst();
    }

    private Finding rootOf(Finding finding) {
        return tieTo(finding).map(tie -> rootOf(tie.cause())).orElse(finding);
    }

    /** Whether a chain of ties leads from this root to the finding, or the two are one. */
    boolean stemsFrom(Finding finding, Finding root) {
        return rootOf(finding).trouble() == root.trouble();
    }

    /** That of the weakest link on the way from the root. */
    Narrator.Certainty certaintyOf(Finding effect) {
        return tieTo(effect)
                .map(tie -> Collections.max(List.of(tie.certainty(), certaintyOf(tie.cause()))))
                .orElse(Narrator.Certainty.SURELY);
    }

    /** The cause of a finding's incident. A root with no effect of its own joins an effect that it had a part in. */
    Finding leaderOf(Finding finding) {
        Finding root = rootOf(finding);
        if (hasOwnEffect(root)) {
            return root;
        }
        return Stream.concat(ties.stream(), lesserTies.stream())
                .filter(tie -> tie.cause().trouble() == root.trouble()
                        && tie.effect().isHarmful()
                        && !stemsFrom(tie.effect(), root))
                .findFirst()
                .map(tie -> leaderOf(tie.effect()))
                .orElse(root);
    }

    private boolean hasOwnEffect(Finding root) {
        return findings.stream()
                .anyMatch(other -> other.isHarmful() && other.trouble() != root.trouble() && stemsFrom(other, root));
    }
}
