package dev.pauseline.app.window.run;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.source.TimeAxis;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Asks when the JVM started, for a log that has only uptime. */
final class StartTimeDialog {
    private static final String EXAMPLE = "2026-03-01 14:30:00 +02:00";
    private static final DateTimeFormatter SHOWN = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss xxx", Locale.ROOT);

    private StartTimeDialog() {}

    static Optional<OffsetDateTime> ask(Window owner, TimeAxis axis) {
        TextField typed = new TextField(axis.origin()
                .map(start -> SHOWN.format(start.atOffset(axis.zone().orElse(ZoneOffset.UTC))))
                .orElse(""));
        typed.setId("start-time");
        typed.setAccessibleText("Start time");
        Label understood = Controls.label("", "muted");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Start time",
                Controls.column(
                        Controls.label("When did the JVM start?", "heading"),
                        Controls.paragraph(
                                "This log counts seconds from that moment. Without a zone, this computer's is used."),
                        typed,
                        understood),
                ButtonType.OK,
                ButtonType.CANCEL);
        Controls.watch(
                () -> {
                    Optional<OffsetDateTime> start = parse(typed.getText(), ZoneId.systemDefault());
                    understood.setText(
                            start.map(at -> "Uptime 0 is " + SHOWN.format(at)).orElse("For example " + EXAMPLE));
                    dialog.getDialogPane().lookupButton(ButtonType.OK).setDisable(start.isEmpty());
                },
                typed.textProperty());
        Platform.runLater(typed::requestFocus);
        return dialog.showAndWait()
                .filter(ButtonType.OK::equals)
                .flatMap(ok -> parse(typed.getText(), ZoneId.systemDefault()));
    }

    static Optional<OffsetDateTime> parse(String typed, ZoneId usualZone) {
        String iso = typed.strip()
                .toUpperCase(Locale.ROOT)
                .replaceFirst("(?<=\\d) +(?=\\d)", "T")
                .replace(" ", "")
                .replaceFirst("UTC$", "Z")
                .replace("UTC", "")
                .replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2");
        try {
            TemporalAccessor read = DateTimeFormatter.ISO_DATE_TIME.parse(iso);
            return Optional.of(
                    read.isSupported(ChronoField.OFFSET_SECONDS)
                            ? OffsetDateTime.from(read)
                            : LocalDateTime.from(read).atZone(usualZone).toOffsetDateTime());
        } catch (DateTimeParseException notYetATime) {
            return Optional.empty();
        }
    }
}
