package dev.pauseline.app.window.details;

import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.rules.Rules;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The findings of a whole run. They ignore the visible range, so that going to one leaves the others listed. */
public final class RunFindings {
    /** Every rule reads the whole run, which is too much work for each snapshot of a growing one. */
    private static final Duration DELAY_WHILE_GROWING = Duration.seconds(1.5);

    private final RunView view;
    private final Function<Timeline, Findings> rules;
    private final ObjectProperty<Optional<Findings>> findings = new SimpleObjectProperty<>(Optional.empty());
    private final Latest<Findings> latest = new Latest<>(computed -> findings.set(Optional.of(computed)));

    public RunFindings(RunView view) {
        this(view, Rules::check);
    }

    RunFindings(RunView view, Function<Timeline, Findings> rules) {
        this.view = view;
        this.rules = rules;
        latest.onFailure(() -> findings.set(Optional.empty()));
        PauseTransition delay = new PauseTransition(DELAY_WHILE_GROWING);
        delay.setOnFinished(event -> compute());
        view.timelineProperty().addListener((observed, before, after) -> {
            if (delay.getStatus() != Animation.Status.RUNNING) {
                delay.play();
            }
        });
        compute();
    }

    void compute() {
        Timeline timeline = view.timeline();
        latest.compute(() -> rules.apply(timeline));
    }

    /** Whether the latest attempt failed. The findings are then empty, since those before it were of less data. */
    public ReadOnlyBooleanProperty failedProperty() {
        return latest.failedProperty();
    }

    /** Empty until they are first computed, and after a failure. */
    public ReadOnlyObjectProperty<Optional<Findings>> findingsProperty() {
        return findings;
    }

    /** Zooms to a finding, brings up the lane that shows it, and selects its worst event. */
    public void goTo(Finding finding) {
        view.zoomAround(finding.range());
        view.bringUp(finding.laneId());
        finding.episode().worstEventId().ifPresent(view::select);
    }

    public static Node icon(Severity severity) {
        Node icon = Controls.icon(
                switch (severity) {
                    case CRITICAL -> Feather.ALERT_OCTAGON;
                    case WARNING -> Feather.ALERT_TRIANGLE;
                    case NOTE -> Feather.INFO;
                },
                styleClass(severity));
        icon.setAccessibleText(severity.label());
        return icon;
    }

    static String styleClass(Severity severity) {
        return switch (severity) {
            case CRITICAL -> "danger";
            case WARNING -> "warning";
            case NOTE -> "neutral";
        };
    }
}
