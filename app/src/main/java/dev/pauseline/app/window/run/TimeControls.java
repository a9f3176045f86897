package dev.pauseline.app.window.run;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.format.TimeFormat.Mode;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.TimeRange;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Goes to a typed time, and chooses between uptime, the log's clock and UTC. */
final class TimeControls extends HBox {
    /** "14:32" is a fair way to ask for a run that starts at 14:32:40. */
    private static final double NEAR_SECONDS = 60;

    private final RunView view;
    private final TextField typed = new TextField();
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>();
    private final Choices<Mode> modes = new Choices<>(List.of(Mode.values()), TimeControls::name, mode);
    private final Button start;

    TimeControls(RunView view, Settings settings, Consumer<OffsetDateTime> setStart) {
        this.view = view;
        getStyleClass().add("row");

        typed.setId("go-to");
        typed.setAccessibleText("Go to a time");
        typed.setPrefWidth(136);
        typed.setMinWidth(40);
        typed.setOnAction(event -> goTo(typed.getText()));
        start = Controls.button(
                "Set start time…",
                Feather.CLOCK,
                () -> StartTimeDialog.ask(
                                getScene().getWindow(), view.timeline().axis())
                        .ifPresent(at -> {
                            setStart.accept(at);
                            view.timeModeProperty().set(Mode.CLOCK);
                        }));
        start.setId("set-start");
        start.setTooltip(Controls.tooltip("This log has no clock times. Say when the JVM started to see them."));
        // Once it has been needed it stays, so that a wrong start time can be corrected.
        Controls.setShown(start, false);
        getChildren()
                .addAll(typed, Controls.whole(modes), Controls.whole(Controls.styled(start, Styles.FLAT, "shrinks")));
        Controls.watch(this::refresh, view.timelineProperty(), view.timeModeProperty());
        mode.addListener((observed, before, chosen) -> {
            if (chosen != view.timeFormat().mode()) {
                view.timeModeProperty().set(chosen);
                settings.timeModeProperty().set(chosen);
            }
        });
    }

    void askForTime() {
        typed.requestFocus();
        typed.selectAll();
    }

    private static String name(Mode mode) {
        return switch (mode) {
            case UPTIME -> "Uptime";
            case CLOCK -> "Clock";
            case UTC -> "UTC";
        };
    }

    private void refresh() {
        TimeFormat format = view.timeFormat();
        boolean hasClock = format.axis().origin().isPresent();
        mode.set(format.mode());
        Controls.setShown(modes, hasClock);
        if (!hasClock && format.axis().isTimed()) {
            Controls.setShown(start, true);
        }
        typed.setPromptText(
                !format.axis().isTimed()
                        ? "Go to pause number"
                        : hasClock ? "Go to 14:32 or 90s" : "Go to 90s or 2h10m");
    }

    private void goTo(String text) {
        if (text.isBlank()) {
            return;
        }
        TimeFormat format = view.timeFormat();
        TimeRange span = view.timeline().span();
        double time;
        try {
            time = format.parse(text, span);
        } catch (IllegalArgumentException notATime) {
            Notice.show(this, String.valueOf(notATime.getMessage()));
            return;
        }
        double near = text.contains(":") ? NEAR_SECONDS : 1;
        if (time < span.from() - near || time > span.to() + 1) {
            Notice.show(this, text.strip() + " is outside this run, which covers " + format.format(span) + ".");
        } else {
            view.goTo(time);
        }
    }
}
