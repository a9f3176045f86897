package dev.pauseline.model.fleet;

import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.source.RunName;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One pod or file of a fleet, with its runs oldest first. */
public final class Member {
    private final List<FleetRun> runs;
    private final String name;
    private final MemberFigures figures;
    private final Optional<CrashLoop> crashLoop;
    private final FleetRun worstRun;
    private final Set<Trouble> troubles;

    Member(List<FleetRun> runs) {
        this.runs = runs;
        name = nameOf(runs);
        figures = MemberFigures.of(runs);
        crashLoop = CrashLoop.in(runs);
        worstRun = runs.stream()
                .reduce((earlier, later) -> rank(severityOf(later)) <= rank(severityOf(earlier)) ? later : earlier)
                .orElseThrow();
        troubles = incidents()
                .flatMap(incident -> incident.findings().stream())
                .map(Finding::trouble)
                .collect(Collectors.toSet());
    }

    /** That of its runs without their numbers, or "pod/container". */
    public String name() {
        return name;
    }

    private static String nameOf(List<FleetRun> runs) {
        Optional<String> container = Restarts.container(runs.get(0).timeline());
        if (container.isPresent()) {
            return container.get().replaceFirst("^[^_]+_([^_]+)_[a-f\\d-]+", "$1");
        }
        RunName first = runs.get(0).timeline().source().name();
        return (runs.size() == 1 ? first : first.unnumbered()).text();
    }

    public List<FleetRun> runs() {
        return runs;
    }

    public FleetRun latestRun() {
        return runs.get(runs.size() - 1);
    }

    /** The latest of those with the worst verdict. */
    public FleetRun worstRun() {
        return worstRun;
    }

    public MemberFigures figures() {
        return figures;
    }

    public Optional<CrashLoop> crashLoop() {
        return crashLoop;
    }

    /** That of its worst incident, or critical in a crash loop. Empty with neither. */
    public Optional<Severity> severity() {
        return crashLoop.isPresent() ? Optional.of(Severity.CRITICAL) : severityOf(worstRun);
    }

    /** {@link Restarts#downtime} before the run with this index. */
    public double downtimeBefore(int index) {
        return index == 0
                ? Double.NaN
                : Restarts.downtime(
                        runs.get(index - 1).timeline(), runs.get(index).timeline());
    }

    /** Lower is worse. */
    int rank() {
        return rank(severity());
    }

    long deaths() {
        return runs.stream().filter(FleetRun::died).count();
    }

    /** Whether one of its incidents has a finding of this trouble. */
    boolean has(Trouble trouble) {
        return troubles.contains(trouble);
    }

    /** Whether old collections measured a steady climb of the live data. */
    public boolean grows() {
        return runs.stream()
                .flatMap(run -> run.diagnosis().sizing().stream())
                .anyMatch(sizing -> sizing.need().isLeaking() || sizing.growthBytesPerSecond() > 0);
    }

    Stream<Incident> incidents() {
        return runs.stream().flatMap(run -> run.diagnosis().incidents().stream());
    }

    private static Optional<Severity> severityOf(FleetRun run) {
        return run.worstIncident().map(Incident::severity);
    }

    private static int rank(Optional<Severity> severity) {
        return severity.orElse(Severity.NOTE).ordinal();
    }
}
