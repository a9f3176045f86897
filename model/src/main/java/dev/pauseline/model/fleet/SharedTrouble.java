package dev.pauseline.model.fleet;

import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Trouble;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Trouble that most members of a group have, which points to what they share rather than to one of them.
 *
 * @param members those that have it
 * @param groupSize how many are like them, themselves included
 * @param cause the commonest cause among their incidents
 * @param oneCause whether that is the cause in all of them
 * @param onset when it began in the first of them, if it began in all at about that time
 */
public record SharedTrouble(
        List<Member> members, int groupSize, Trouble cause, boolean oneCause, Optional<Instant> onset) {
    /** Incidents began together if within this share of the time that a member covers, between these limits. */
    private static final double TOGETHER_SHARE = 0.1;

    private static final double LEAST_TOGETHER_SECONDS = 5;
    private static final double MOST_TOGETHER_SECONDS = 300;

    /** The time is in seconds of the epoch, or NaN. */
    private record Case(Member member, Trouble cause, double began) {}

    static Optional<SharedTrouble> in(PeerGroup group) {
        List<Case> cases = new ArrayList<>();
        for (Member member : group.members()) {
            for (FleetRun run : member.runs()) {
                for (Incident incident : run.diagnosis().incidents()) {
                    cases.add(new Case(
                            member,
                            incident.cause().trouble(),
                            PeerGroup.epochSeconds(run, incident.range().from())));
                }
            }
        }
        List<Case> together = together(cases, window(group));
        return of(together, group, true).or(() -> of(commonest(cases), group, false));
    }

    private static Optional<SharedTrouble> of(List<Case> cases, PeerGroup group, boolean together) {
        List<Member> members = membersOf(cases);
        if (2 * members.size() < group.members().size() || members.size() < PeerGroup.FEWEST_MEMBERS) {
            return Optional.empty();
        }
        List<Case> commonest = commonest(cases);
        return Optional.of(new SharedTrouble(
                members,
                group.members().size(),
                commonest.get(0).cause(),
                membersOf(commonest).size() == members.size(),
                together
                        ? Optional.of(Instant.ofEpochMilli(
                                Math.round(1e3 * cases.get(0).began())))
                        : Optional.empty()));
    }

    private static double window(PeerGroup group) {
        double seconds = group.members().stream()
                .mapToDouble(member -> member.runs().stream()
                        .mapToDouble(run -> run.range().length())
                        .sum())
                .average()
                .orElse(0);
        return Math.max(LEAST_TOGETHER_SECONDS, Math.min(MOST_TOGETHER_SECONDS, TOGETHER_SHARE * seconds));
    }

    /** Those of the window of time in which the most members' incidents began, in order. */
    private static List<Case> together(List<Case> all, double window) {
        List<Case> cases = all.stream()
                .filter(each -> !Double.isNaN(each.began()))
                .sorted(Comparator.comparingDouble(Case::began))
                .toList();
        List<Case> best = List.of();
        int most = 0;
        Map<Member, Integer> within = new HashMap<>();
        for (int from = 0, to = 0; from < cases.size(); from++) {
            for (; to < cases.size() && cases.get(to).began() <= cases.get(from).began() + window; to++) {
                within.merge(cases.get(to).member(), 1, Integer::sum);
            }
            if (within.size() > most) {
                most = within.size();
                best = cases.subList(from, to);
            }
            within.computeIfPresent(cases.get(from).member(), (member, count) -> count == 1 ? null : count - 1);
        }
        return best;
    }

    private static List<Case> commonest(List<Case> cases) {
        return cases.stream()
                .collect(Collectors.groupingBy(each -> each.cause().id(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(same -> membersOf(same).size()))
                .orElse(List.of());
    }

    private static List<Member> membersOf(List<Case> cases) {
        return cases.stream().map(Case::member).distinct().toList();
    }
}
