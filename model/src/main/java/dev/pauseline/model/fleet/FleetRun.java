package dev.pauseline.model.fleet;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Optional;

/** A range of one run, judged. Its ending is empty if unknown, or if the range stops short of it. */
public record FleetRun(RunStatistics statistics, Diagnosis diagnosis, Optional<Ending> ending) {

    static FleetRun of(RunStatistics statistics, boolean restarted) {
        Timeline timeline = statistics.timeline();
        return new FleetRun(
                statistics,
                Diagnosis.of(statistics),
                Ending.of(timeline, restarted)
                        .filter(ending ->
                                statistics.range().to() == timeline.span().to()));
    }

    public Timeline timeline() {
        return statistics.timeline();
    }

    public TimeRange range() {
        return statistics.range();
    }

    /** The incident that is its verdict. */
    public Optional<Incident> worstIncident() {
        return diagnosis.incidents().stream().findFirst();
    }

    /** False if its range stops short of the run's end. */
    public boolean reachesEnd() {
        return range().to() == timeline().span().to();
    }

    /** Whether it ended in any way but an exit. */
    public boolean died() {
        return ending.filter(how -> how != Ending.EXIT).isPresent();
    }

    /** How long its JVM lived, which can be longer than its log. NaN without time stamps. */
    public double lifeSeconds() {
        return switch (timeline().axis().kind()) {
            case UPTIME -> timeline().span().to();
            case ELAPSED -> timeline().span().length();
            case SEQUENCE -> Double.NaN;
        };
    }
}
