package dev.pauseline.model.fleet;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Several runs at a glance: a member for each pod or file, worst first. */
public final class Fleet {
    private final List<Member> members;
    private final Map<Timeline, FleetRun> runs = new HashMap<>();
    private final Map<Member, String> outliers;
    private final List<SharedTrouble> sharedTroubles;
    private final boolean hasPeers;
    private final FleetClock clock;

    /** Of whole runs, oldest first. */
    public static Fleet of(List<Timeline> runs) {
        return of(runs.stream().map(run -> new RunStatistics(run, run.span())).toList(), Restarts.restarted(runs));
    }

    /**
     * Judges the runs on all cores. Keep it off a UI thread.
     *
     * @param ranges one of each run, oldest first
     * @param restarted {@link Restarts#restarted} of the whole input, which can hold more runs than these
     */
    public static Fleet of(List<RunStatistics> ranges, Set<Timeline> restarted) {
        return new Fleet(ranges.parallelStream()
                .map(range -> FleetRun.of(range, restarted.contains(range.timeline())))
                .toList());
    }

    private Fleet(List<FleetRun> judged) {
        judged.forEach(run -> runs.put(run.timeline(), run));
        List<Member> all = Restarts.chains(
                        judged.stream().map(FleetRun::timeline).toList())
                .parallelStream()
                .map(chain -> new Member(chain.stream().map(this::run).toList()))
                .toList();
        List<PeerGroup> groups = PeerGroup.among(all);
        hasPeers = groups.stream()
                .anyMatch(group -> group.members().stream()
                        .anyMatch(member -> group.peersOf(member).size() + 1 >= PeerGroup.FEWEST_MEMBERS));
        outliers = Outliers.in(groups);
        sharedTroubles = groups.stream()
                .flatMap(group -> SharedTrouble.in(group).stream())
                .toList();
        members = all.stream().sorted(worstFirst()).toList();
        clock = FleetClock.of(members);
    }

    private Comparator<Member> worstFirst() {
        return Comparator.<Member, Severity>comparing(this::concern)
                .thenComparing(member -> !outliers.containsKey(member))
                .thenComparingLong(member -> -member.deaths())
                .thenComparingDouble(member -> -member.figures().lostPercent());
    }

    public List<Member> members() {
        return members;
    }

    public int runCount() {
        return runs.size();
    }

    /** The timeline must be one of this fleet's. */
    public FleetRun run(Timeline timeline) {
        return Objects.requireNonNull(runs.get(timeline));
    }

    /** Why a member is an outlier, as clauses between semicolons; empty if it is none. */
    public Optional<String> outlierReason(Member member) {
        return Optional.ofNullable(outliers.get(member));
    }

    /** Its severity, but a warning for an outlier without an incident, and a note if all is well. */
    public Severity concern(Member member) {
        return member.severity().orElse(outliers.containsKey(member) ? Severity.WARNING : Severity.NOTE);
    }

    /** That of the worst member. */
    public Severity concern() {
        return concern(members.get(0));
    }

    /** Whether any members are enough alike to be held against each other. If not, a lack of outliers means nothing. */
    public boolean hasPeers() {
        return hasPeers;
    }

    public List<SharedTrouble> sharedTroubles() {
        return sharedTroubles;
    }

    public FleetClock clock() {
        return clock;
    }
}
