package dev.pauseline.model.fleet;

import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.stats.RunStart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds which runs took each other's place: those of one log and sender that follow one another in time. */
public final class Restarts {
    /** Clock times are worked out from rounded stamps, and a log shipper adds its own delay. */
    private static final double CLOCK_SLACK_SECONDS = 1;

    /** The kubelet gives each start of a container a file of its own: NAMESPACE_POD_UID/CONTAINER/3.log. */
    private static final Pattern CONTAINER_LOG =
            Pattern.compile("([a-z\\d-]+_[a-z\\d.-]+_[a-f\\d-]{32,}[/\\\\][a-z\\d-]+)[/\\\\]\\d+\\.log(?:\\.gz)?$");

    private Restarts() {}

    /** The folder of the container whose log this is, if the kubelet wrote it. */
    static Optional<String> container(Timeline run) {
        return CONTAINER_LOG.matcher(run.id().log()).results().findFirst().map(match -> match.group(1));
    }

    /** The runs of each pod or file. They are given and returned oldest first. */
    public static List<List<Timeline>> chains(List<Timeline> runs) {
        List<List<Timeline>> chains = new ArrayList<>();
        Map<List<String>, List<List<Timeline>>> byOrigin = new HashMap<>();
        for (Timeline run : runs) {
            List<List<Timeline>> candidates = byOrigin.computeIfAbsent(
                    List.of(container(run).orElse(run.id().log()), run.id().sender()), origin -> new ArrayList<>());
            List<Timeline> chain = null;
            for (int i = candidates.size() - 1; i >= 0 && chain == null; i--) {
                List<Timeline> candidate = candidates.get(i);
                chain = follows(candidate.get(candidate.size() - 1), run) ? candidate : null;
            }
            if (chain == null) {
                chain = new ArrayList<>();
                candidates.add(chain);
                chains.add(chain);
            }
            chain.add(run);
        }
        return chains;
    }

    /** The runs that a later one took the place of. */
    public static Set<Timeline> restarted(List<Timeline> runs) {
        Set<Timeline> restarted = new HashSet<>();
        chains(runs).forEach(chain -> restarted.addAll(chain.subList(0, chain.size() - 1)));
        return restarted;
    }

    /** From one run's last line to the start of the next one's JVM. NaN without clock times, or if that start is unknown. */
    public static double downtime(Timeline earlier, Timeline later) {
        boolean startKnown = later.axis().kind() == TimeAxis.Kind.UPTIME || RunStart.isIncluded(later);
        return startKnown ? Math.max(0, secondsBetween(earlier, later)) : Double.NaN;
    }

    private static double secondsBetween(Timeline earlier, Timeline later) {
        return later.axis().origin().flatMap(earlier.axis()::timeAt).orElse(Double.NaN)
                - earlier.span().to();
    }

    /** Not so for JVMs that write to one file at the same time, or for parts of one log that were joined out of order. */
    private static boolean follows(Timeline earlier, Timeline later) {
        double between = secondsBetween(earlier, later);
        if (!Double.isNaN(between)) {
            return between >= -CLOCK_SLACK_SECONDS;
        }
        boolean earlierPart = earlier.axis().kind() == TimeAxis.Kind.UPTIME
                && !RunStart.isIncluded(earlier)
                && later.span().to() <= earlier.span().from() + CLOCK_SLACK_SECONDS;
        return !earlierPart && !linesMix(earlier, later);
    }

    private static boolean linesMix(Timeline earlier, Timeline later) {
        if (earlier.pauses().isEmpty()
                || later.pauses().isEmpty()
                || !earlier.source().text().equals(later.source().text())) {
            return false;
        }
        Optional<Event.LineRange> last =
                earlier.pauses().get(earlier.pauses().size() - 1).lines();
        Optional<Event.LineRange> first = later.pauses().get(0).lines();
        return last.isPresent()
                && first.isPresent()
                && first.get().first() < last.get().first();
    }
}
