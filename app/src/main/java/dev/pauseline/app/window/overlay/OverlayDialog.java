package dev.pauseline.app.window.overlay;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TypedTime;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.overlay.OverlayReader;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** Changes how an overlay is read and placed. */
final class OverlayDialog {
    private static final String FROM_FILE = "As the file says";

    private final Overlay overlay;
    private final TextField shift = new TextField();
    private final TextField slow = new TextField();
    private final ComboBox<String> column;
    private final ComboBox<String> unit;
    private final ComboBox<String> stamp = QuestionDialog.choices(
            Setting.STAMP,
            Stream.concat(Stream.of(FROM_FILE), OverlayReader.STAMPS.stream()).toList());
    private final ComboBox<String> zone = QuestionDialog.choices(
            Setting.ZONE,
            Stream.of("UTC", ZoneId.systemDefault().getId()).distinct().toList());

    private OverlayDialog(Overlay overlay) {
        this.overlay = overlay;
        OverlaySource source = overlay.source();
        shift.setId("overlay-shift");
        shift.setPromptText("such as 1.5s, or -2h for earlier");
        source.shiftSeconds().ifPresent(seconds -> shift.setText(typed(seconds)));
        slow.setId("overlay-slow");
        slow.setPromptText(
                source.slowSeconds().isEmpty() && overlay.isLatency()
                        ? Units.duration(overlay.slowSeconds()) + ", picked from the file"
                        : "such as 200ms");
        source.slowSeconds().ifPresent(seconds -> slow.setText(typed(seconds)));
        column = QuestionDialog.choices(Setting.COLUMN, overlay.content().columns());
        column.setValue(overlay.content().column());
        column.setDisable(overlay.content().columns().size() < 2);
        unit = QuestionDialog.choices(
                Setting.UNIT,
                Stream.concat(Stream.of(FROM_FILE), OverlayReader.UNITS.stream())
                        .toList());
        unit.setValue(source.answer(Setting.UNIT).orElse(FROM_FILE));
        column.valueProperty().addListener((observed, before, after) -> unit.setValue(FROM_FILE));
        stamp.setValue(source.answer(Setting.STAMP).orElse(FROM_FILE));
        zone.setPromptText("for times that name none");
        source.answer(Setting.ZONE).ifPresent(zone::setValue);
    }

    static Optional<OverlaySource> ask(Window owner, Overlay overlay) {
        return new OverlayDialog(overlay).ask(owner);
    }

    private Optional<OverlaySource> ask(Window owner) {
        GridPane form = new GridPane(12, 8);
        Controls.addRow(form, "Shift its clock by", shift);
        Controls.addRow(form, "Slow from", slow);
        Controls.addRow(form, "Column", column);
        Controls.addRow(form, "Unit", unit);
        Controls.addRow(form, "Time zone", zone);
        if (overlay.isLatency() && overlay.content().stamping().row() == Stamping.Row.REQUEST) {
            Controls.addRow(form, "A time stamp marks", stamp);
        }
        Label problem = Controls.label("", Styles.DANGER);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Overlay",
                Controls.column(Controls.label(LogText.oneLine(overlay.name()), "heading"), form, problem),
                ButtonType.OK,
                ButtonType.CANCEL);
        Controls.watch(
                () -> {
                    boolean valid = (shift.getText().isBlank()
                                    || TypedTime.shift(shift.getText()).isPresent())
                            && (slow.getText().isBlank()
                                    || TypedTime.duration(slow.getText()).orElse(0) > 0);
                    problem.setText(valid ? "" : "Give a time with its unit, such as 200ms, 1.5s or 2h.");
                    dialog.getDialogPane().lookupButton(ButtonType.OK).setDisable(!valid);
                },
                shift.textProperty(),
                slow.textProperty());
        Platform.runLater(shift::requestFocus);
        return dialog.showAndWait().filter(ButtonType.OK::equals).map(ok -> changed());
    }

    private OverlaySource changed() {
        Map<Setting, String> answers = new HashMap<>(overlay.source().answers());
        if (!QuestionDialog.valueOf(column).equals(overlay.content().column())) {
            answers.put(Setting.COLUMN, QuestionDialog.valueOf(column));
        }
        answers.put(Setting.UNIT, QuestionDialog.valueOf(unit).replace(FROM_FILE, ""));
        answers.put(Setting.STAMP, QuestionDialog.valueOf(stamp).replace(FROM_FILE, ""));
        answers.put(Setting.ZONE, QuestionDialog.valueOf(zone));
        answers.values().removeIf(String::isEmpty);
        return new OverlaySource(
                overlay.source().file(), answers, TypedTime.shift(shift.getText()), TypedTime.duration(slow.getText()));
    }

    /** With all its digits, so that OK changes nothing that was left alone. */
    private static String typed(double seconds) {
        boolean small = Math.abs(seconds) < 1;
        return BigDecimal.valueOf(seconds)
                        .movePointRight(small ? 3 : 0)
                        .stripTrailingZeros()
                        .toPlainString()
                + (small ? "ms" : "s");
    }
}
