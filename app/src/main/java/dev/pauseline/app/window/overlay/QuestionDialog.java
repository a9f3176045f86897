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
    private static final Map<String, String> WORDS = Map.of(
            "ns",
            "Nanoseconds",
            "us",
            "Microseconds",
            "ms",
            "Milliseconds",
            "s",
            "Seconds",
            "bytes",
            "Bytes",
            "%",
            "Percent",
            "none",
            "Plain numbers",
            "dmy",
            "The day",
            "mdy",
            "The month");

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
                return setting == Setting.UNIT || setting == Setting.DATES ? WORDS.getOrDefault(text, text) : text;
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
