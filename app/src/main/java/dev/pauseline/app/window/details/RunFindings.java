package dev.pauseline.app.window.details;

import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;

/** Keeps a view's diagnosis up to date. It is of the whole run, so that going to one incident leaves the others listed. */
public final class RunFindings {
    /** Every rule reads the whole run, which is too much work for each snapshot of a growing one. */
    private static final Duration REST_WHILE_GROWING = Duration.seconds(1.5);

    /** A run that grew by more than this, and by over a tenth, is being read rather than followed. */
    private static final double LEAP_SECONDS = 10;

    private record Judged(Diagnosis diagnosis, double seconds) {}

    private final RunView view;
    private final Function<Timeline, Diagnosis> diagnose;
    private final Latest<Judged> latest;
    private final PauseTransition rest = new PauseTransition(REST_WHILE_GROWING);
    private boolean grewWhileResting;
    private double judgedSeconds;

    /** The id of the chosen incident's cause, which outlasts a new diagnosis of a growing run. */
    private final StringProperty chosenCause = new SimpleStringProperty("");

    public RunFindings(RunView view) {
        this(view, Diagnosis::of);
    }

    RunFindings(RunView view, Function<Timeline, Diagnosis> diagnose) {
        this.view = view;
        this.diagnose = diagnose;
        latest = new Latest<>(judged -> {
            judgedSeconds = judged.seconds();
            view.diagnosisProperty().set(Optional.of(judged.diagnosis()).filter(this::stillHolds));
        });
        latest.onFailure(() -> view.diagnosisProperty().set(Optional.empty()));
        rest.setOnFinished(event -> {
            if (grewWhileResting) {
                compute();
            }
        });
        view.timelineProperty().addListener((observed, before, after) -> {
            view.diagnosisProperty().set(diagnosis().filter(this::stillHolds));
            grewWhileResting = true;
            if (rest.getStatus() != Animation.Status.RUNNING
                    || !before.assumptions().equals(after.assumptions())) {
                compute();
            }
        });
        compute();
    }

    void compute() {
        grewWhileResting = false;
        rest.playFromStart();
        Timeline timeline = view.timeline();
        latest.compute(
                () -> new Judged(diagnose.apply(timeline), timeline.span().length()));
    }

    /** An incident in the start of a run stays one, but a calm start says nothing of the rest. */
    private boolean stillHolds(Diagnosis diagnosis) {
        double unjudged = view.timeline().span().length() - judgedSeconds;
        return !diagnosis.incidents().isEmpty() || unjudged <= Math.max(LEAP_SECONDS, judgedSeconds / 10);
    }

    /** Whether the latest attempt failed. There is then no diagnosis, since the one before it was of less data. */
    public ReadOnlyBooleanProperty failedProperty() {
        return latest.failedProperty();
    }

    /** Runs an action now, and whenever the diagnosis or the chosen incident changes. */
    public void watch(Runnable action) {
        Controls.watch(action, view.diagnosisProperty(), failedProperty(), chosenCause, view.timeModeProperty());
    }

    /** Empty until it is first made, after a failure, and while much of a calm run is yet to be judged. */
    public Optional<Diagnosis> diagnosis() {
        return view.diagnosisProperty().get();
    }

    /** The one that the user last went to, or else the worst. */
    public Optional<Incident> chosenIncident() {
        List<Incident> all = diagnosis().map(Diagnosis::incidents).orElse(List.of());
        return all.stream()
                .filter(incident -> incident.cause().id().equals(chosenCause.get()))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** Zooms to all of an incident's evidence, and leaves the inspector to its story. */
    public void goTo(Incident incident) {
        chosenCause.set(incident.cause().id());
        view.clearSelection();
        view.zoomAround(incident.range());
        view.bringUp(incident.cause().laneId());
    }

    /** Zooms to a finding, brings up the lane that shows it, and selects its worst event. */
    public void goTo(Finding finding) {
        view.zoomAround(finding.range());
        view.bringUp(finding.laneId());
        finding.episode().worstEventId().ifPresent(view::select);
    }
}
