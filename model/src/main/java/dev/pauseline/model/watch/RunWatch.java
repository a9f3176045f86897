package dev.pauseline.model.watch;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Watches one run. An incident counts if the whole run's diagnosis has it, as the verdict does. But that folds all
 * occurrences of a trouble into one finding, so it takes a diagnosis of the last minutes to tell that one has come back.
 */
final class RunWatch {
    private static final double RECENT_SECONDS = 300;

    /** Where much has come at once, it is gone through in such steps. */
    private static final double STEP_SECONDS = 60;

    /** In less data a few pauses are a large share, and nearly all of a JVM's start counts as past warm-up. */
    private static final double LEAST_SECONDS_FOR_A_WARNING = 10;

    private final KnownTroubles known;
    private double lookedUntil = Double.NEGATIVE_INFINITY;
    private double oldUntil = Double.NEGATIVE_INFINITY;
    private long lookedLines;

    /** How grave its end has seemed at worst; null while it runs. */
    private @Nullable Severity ending;

    RunWatch(KnownTroubles known) {
        this.known = known;
    }

    RunWatch successor(double start) {
        return new RunWatch(known.forSuccessor(start));
    }

    /** Takes all of this as known to the user. */
    void passOver(Timeline old, boolean hasEnded) {
        oldUntil = old.span().to();
        lookedUntil = oldUntil;
        lookedLines = old.diagnostics().lines();
        if (hasEnded) {
            ending = Severity.CRITICAL;
        } else {
            incidents(old, true);
        }
    }

    /** More can come after a sign of the end, even with no later time: an OutOfMemoryError is often learnt of last. */
    List<Alert> look(Timeline run, Optional<Alert.Ended.Sign> end, boolean isLastLook) {
        double now = run.span().to();
        long lines = run.diagnostics().lines();
        if (now < oldUntil || (ending != null && now <= lookedUntil && lines <= lookedLines)) {
            return List.of();
        }
        lookedLines = lines;
        List<Alert> alerts = incidents(run, isLastLook || end.isPresent());
        if (end.isEmpty()) {
            ending = null;
            return alerts;
        }
        Alert alert = new Alert.Ended(end.get(), Ending.of(run, true), minutesUntil(now, run));
        if (ending == null || alert.severity().compareTo(ending) < 0) {
            ending = alert.severity();
            if (known.addEnding(ending, now)) {
                alerts.add(alert);
            }
        }
        return alerts;
    }

    private List<Alert> incidents(Timeline run, boolean last) {
        TimeRange span = run.span();
        List<Alert> alerts = new ArrayList<>();
        boolean waits = !last && span.length() < LEAST_SECONDS_FOR_A_WARNING;
        Diagnosis whole = Diagnosis.of(run);
        double since = Math.max(span.from(), Math.min(lookedUntil, span.to()));
        lookedUntil = span.to();
        if (whole.incidents().isEmpty()) {
            return alerts;
        }
        for (Timeline recent : steps(run, since)) {
            for (Incident incident : (recent.equals(run) ? whole : Diagnosis.of(recent)).incidents()) {
                if (Sighting.sameIn(whole, incident).isPresent()) {
                    tell(incident, Sighting.ofRecent(incident), recent, waits).ifPresent(alerts::add);
                }
            }
        }
        // A slow leak shows in no few minutes.
        for (Incident incident : whole.incidents()) {
            tell(incident, Sighting.ofWholeRun(incident, since - RECENT_SECONDS), run, waits)
                    .ifPresent(alerts::add);
        }
        return alerts;
    }

    private Optional<Alert> tell(Incident incident, Sighting sighting, Timeline excerpt, boolean waits) {
        if (waits && sighting.severity() != Severity.CRITICAL) {
            return Optional.empty();
        }
        boolean news = known.add(sighting, excerpt.span().to());
        return news && sighting.goesOnAfter(oldUntil)
                ? Optional.of(new Alert.Began(sighting.severity(), incident, excerpt))
                : Optional.empty();
    }

    private static List<Timeline> steps(Timeline run, double since) {
        List<Timeline> steps = new ArrayList<>();
        double end = run.span().to();
        for (double time = since + STEP_SECONDS; time < end; time += STEP_SECONDS) {
            steps.add(minutesUntil(time, run));
            // A clock that leaps by years must not be stepped through.
            int next = run.pauses().firstFrom(time);
            time = Math.max(time, next < run.pauses().size() ? run.pauses().start(next) : end);
        }
        steps.add(minutesUntil(end, run));
        return steps;
    }

    private static Timeline minutesUntil(double time, Timeline run) {
        return run.during(new TimeRange(time - RECENT_SECONDS, time));
    }
}
