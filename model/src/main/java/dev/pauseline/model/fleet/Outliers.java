package dev.pauseline.model.fleet;

import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds the members that fare worse than their peers. Being different is not enough, as a busier pod collects more and
 * one in five hundred always has the longest pause. The difference must do harm, and few of the peers may share it.
 */
final class Outliers {
    private static final double LEAST_FACTOR = 3;

    /** With no incident to show for it, a figure must lie this much further out. */
    private static final double UNAIDED_FACTOR = 2;

    private static final double LEAST_LIVE_FACTOR = 1.5;

    /** Below {@code felt} it hurts nobody, however many times the median that is. */
    private record Cost(String name, ToDoubleFunction<MemberFigures> figure, Quantity quantity, double felt) {}

    private static final List<Cost> COSTS = List.of(
            new Cost("time paused", MemberFigures::pausedPercent, Quantity.PERCENT, 5),
            new Cost("time stalled", MemberFigures::stalledPercent, Quantity.PERCENT, Stalls.HARMFUL_PERCENT),
            new Cost("longest pause", MemberFigures::longestPauseSeconds, Quantity.SECONDS, 0.25));

    /** Many short pauses do no harm, so this only ever explains an outlier. */
    private static final Cost PAUSES = new Cost("pauses", MemberFigures::pausesPerSecond, Quantity.NUMBER, 0);

    /** "400 times" says less than the two figures do. */
    private static final double LARGEST_FACTOR_SAID = 100;

    private final Member member;
    private final List<Member> peers;

    private Outliers(Member member, List<Member> peers) {
        this.member = member;
        this.peers = peers;
    }

    /** The reason of each outlier: "6 times the pauses of the median; live data grows". */
    static Map<Member, String> in(List<PeerGroup> groups) {
        Map<Member, String> reasons = new HashMap<>();
        for (PeerGroup group : groups) {
            for (Member member : group.members()) {
                if (isSuspect(member)) {
                    new Outliers(member, group.peersOf(member))
                            .reason()
                            .ifPresent(reason -> reasons.put(member, reason));
                }
            }
        }
        return reasons;
    }

    private static boolean isSuspect(Member member) {
        return member.severity().isPresent()
                || member.grows()
                || COSTS.stream().anyMatch(cost -> cost.figure().applyAsDouble(member.figures()) >= cost.felt());
    }

    private Optional<String> reason() {
        if (peers.size() + 1 < PeerGroup.FEWEST_MEMBERS) {
            return Optional.empty();
        }
        boolean worse = member.severity().isPresent() && isRare(peer -> peer.rank() <= member.rank());
        Optional<Finding> ownCause = member.worstRun()
                .worstIncident()
                .map(Incident::cause)
                .filter(cause -> isRare(peer -> peer.has(cause.trouble())));
        boolean grows = member.grows() && isRare(Member::grows);
        boolean loops = member.crashLoop().isPresent() && isRare(peer -> peer.deaths() > 0);
        boolean critical = worse && member.severity().equals(Optional.of(Severity.CRITICAL));
        List<Cost> costs = COSTS.stream()
                .filter(cost -> standsOut(cost, worse ? 1 : UNAIDED_FACTOR))
                .toList();
        boolean leaks = grows && (worse || factor(MemberFigures::liveBytes) >= LEAST_LIVE_FACTOR);
        if (!loops && !leaks && costs.isEmpty() && !(critical && ownCause.isPresent())) {
            return Optional.empty();
        }
        List<String> reasons = new ArrayList<>();
        if (loops) {
            reasons.add("a crash loop, unlike the others");
        }
        Stream.concat(costs.stream(), Stream.of(PAUSES).filter(pauses -> standsOut(pauses, 1)))
                .findFirst()
                .map(this::describe)
                .ifPresent(reasons::add);
        if (grows) {
            reasons.add("live data grows");
        } else if (worse) {
            ownCause.ifPresent(cause -> reasons.add(cause.gist()));
        }
        return Optional.of(String.join("; ", reasons));
    }

    /** True of a third of the peers at most. */
    private boolean isRare(Predicate<Member> trait) {
        return 3 * peers.stream().filter(trait).count() <= peers.size();
    }

    private boolean standsOut(Cost cost, double strictness) {
        double own = cost.figure().applyAsDouble(member.figures());
        return own >= strictness * cost.felt()
                && factor(cost.figure()) >= strictness * LEAST_FACTOR
                && isRare(peer -> 2 * cost.figure().applyAsDouble(peer.figures()) >= own);
    }

    private double factor(ToDoubleFunction<MemberFigures> figure) {
        return figure.applyAsDouble(member.figures()) / PeerGroup.median(peers, figure);
    }

    private String describe(Cost cost) {
        double factor = factor(cost.figure());
        if (factor <= LARGEST_FACTOR_SAID) {
            return Math.round(factor) + " times the " + cost.name() + " of the median";
        }
        return cost.quantity() == Quantity.NUMBER
                ? "over " + Units.count(LARGEST_FACTOR_SAID) + " times the " + cost.name() + " of the median"
                : cost.name() + " " + cost.quantity().format(cost.figure().applyAsDouble(member.figures()))
                        + ", against a median of " + cost.quantity().format(PeerGroup.median(peers, cost.figure()));
    }
}
