package dev.pauseline.app.watch;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.CaughtIncidents;
import dev.pauseline.app.investigation.Pace;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.watch.Alert;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes the minutes before an alert at once, and adds those after it as they come. For one thread at a time. */
public final class Keeper {
    private static final int TIME_PER_WORK = 25;

    /** Hours of a slow leak are kept without their GC lines, which take most of the room. */
    private static final double MOST_SECONDS_WITH_LINES = 3600;

    /** @param writtenUntil on the run's axis */
    private record Growing(Alert.Began alert, double writtenUntil) {}

    private final CaughtIncidents store;
    private final Pace pace = new Pace(TIME_PER_WORK);
    private final Map<CaughtIncident, Growing> growing = new HashMap<>();

    public Keeper(CaughtIncidents store) {
        this.store = store;
    }

    /** Takes an incident that the store lists. If this write fails, later ones may not. */
    public void keep(CaughtIncident incident, Alert alert) throws IOException {
        if (alert instanceof Alert.Began began) {
            growing.put(incident, new Growing(began, Double.NEGATIVE_INFINITY));
        }
        write(incident, alert.excerpt());
    }

    /** Returns whether it wrote anything. */
    public boolean addWhatFollowed(List<Timeline> runs, boolean atOnce) {
        if (growing.isEmpty() || !(atOnce || pace.isDue())) {
            return false;
        }
        pace.begin();
        boolean wrote = false;
        for (CaughtIncident incident : List.copyOf(growing.keySet())) {
            wrote |= extend(incident, Objects.requireNonNull(growing.get(incident)), runs);
        }
        pace.end();
        return wrote;
    }

    private boolean extend(CaughtIncident incident, Growing kept, List<Timeline> runs) {
        Optional<Timeline> run = kept.alert.excerpt().id().findIn(runs);
        double now = run.map(known -> known.span().to()).orElse(Double.POSITIVE_INFINITY);
        if (now >= kept.alert.time() + Alert.Began.SECONDS_AFTER) {
            growing.remove(incident);
        }
        if (now <= kept.writtenUntil) {
            return false;
        }
        growing.replace(incident, new Growing(kept.alert, now));
        Optional<Alert.Began> longer = run.flatMap(kept.alert::grownIn);
        try {
            if (longer.isPresent()) {
                // If it has turned critical, that is an alert of its own.
                Alert.Began told = longer.get().severity() == incident.severity() ? longer.get() : kept.alert;
                write(
                        incident.retold(LogText.oneLine(told.incident().title())),
                        longer.get().excerpt());
            }
            return longer.isPresent();
        } catch (IOException deletedOrDiskFull) {
            // What was written before stays.
            return false;
        }
    }

    private void write(CaughtIncident incident, Timeline minutes) throws IOException {
        boolean withLines = minutes.span().length() <= MOST_SECONDS_WITH_LINES;
        store.keep(incident, new Snapshot.OfRuns(incident.source(), List.of(minutes), List.of(), withLines));
    }
}
