package dev.pauseline.app.window.overlay;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.overlay.OverlayQuestion;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Asks what an overlay's file leaves open. */
final class QuestionDialog {
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("ns", "Nanoseconds"),
            Map.entry("us", "Microseconds"),
            Map.entry("ms", "Milliseconds"),
            Map.entry("s", "Seconds"),
            Map.entry("bytes", "Bytes"),
            Map.entry("%", "Percent"),
            Map.entry("none", "Plain numbers"),
            Map.entry("dmy", "The day"),
            Map.entry("mdy", "The month"),
            Map.entry("start", "The start of a request"),
            Map.entry("end", "The end of a request"));

    private QuestionDialog() {}

    static Optional<String> ask(Window owner, OverlayQuestion question) {
        ComboBox<String> answer = choices(question.setting(), question.choices());
        answer.setId("overlay-answer");
        answer.setAccessibleText("Answer");
        answer.getSelectionModel().selectFirst();
        Platform.runLater(answer::requestFocus);
        return Dialogs.of(
                        owner,
                        "Overlay",
                        Controls.column(
                                Controls.label(heading(question.setting()), "heading"),
                                Controls.paragraph(LogText.oneLine(String.valueOf(question.getMessage()))),
                                answer),
                        ButtonType.OK,
                        ButtonType.CANCEL)
                .showAndWait()
                .filter(ButtonType.OK::equals)
                .map(ok -> valueOf(answer));
    }

    private static String heading(Setting setting) {
        return switch (setting) {
            case COLUMN -> "Which values?";
            case TIME -> "Which times?";
            case UNIT -> "Which unit?";
            case ZONE -> "Which time zone?";
            case DATES -> "Day or month first?";
            case DECIMAL -> "Decimal point or comma?";
            case STAMP -> "Start or end?";
        };
    }

    /** A zone can also be typed. */
    static ComboBox<String> choices(Setting setting, List<String> choices) {
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(choices));
        box.setMaxWidth(Double.MAX_VALUE);
        box.setEditable(setting == Setting.ZONE);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable String choice) {
                String text = LogText.oneLine(Objects.toString(choice, ""));
                return List.of(Setting.UNIT, Setting.DATES, Setting.STAMP).contains(setting)
                        ? WORDS.getOrDefault(text, text)
                        : text;
            }

            @Override
            public String fromString(String typed) {
                return typed;
            }
        });
        return box;
    }

    static String valueOf(ComboBox<String> box) {
        return box.isEditable() ? box.getEditor().getText().strip() : Objects.toString(box.getValue(), "");
    }
}
