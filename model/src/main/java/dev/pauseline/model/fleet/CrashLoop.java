package dev.pauseline.model.fleet;

import java.util.List;
import java.util.Optional;

/** Runs in a row that each died young, with little time between them. */
public record CrashLoop(List<FleetRun> runs) {
    private static final int FEWEST_RUNS = 3;

    /** A JVM that is killed once a day, as at each deployment, is in no loop. */
    private static final double LONGEST_LIFE_SECONDS = 3600;

    /** Kubernetes waits five minutes at most before it starts a container again. */
    private static final double LONGEST_DOWNTIME_SECONDS = 900;

    /** The longest among the runs of one member. */
    static Optional<CrashLoop> in(List<FleetRun> all) {
        List<FleetRun> longest = List.of();
        int from = 0;
        for (int i = 0; i < all.size(); i++) {
            FleetRun run = all.get(i);
            if (!run.died() || !(run.lifeSeconds() <= LONGEST_LIFE_SECONDS)) {
                from = i + 1;
            } else if (i > from
                    && Restarts.downtime(all.get(i - 1).timeline(), run.timeline()) > LONGEST_DOWNTIME_SECONDS) {
                from = i;
            }
            if (i + 1 - from >= Math.max(FEWEST_RUNS, longest.size())) {
                longest = all.subList(from, i + 1);
            }
        }
        return longest.isEmpty() ? Optional.empty() : Optional.of(new CrashLoop(longest));
    }
}
