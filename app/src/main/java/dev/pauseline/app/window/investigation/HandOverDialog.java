package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.OpenTab;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks what goes into the file, and says what that gives away. */
final class HandOverDialog {
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);

    private HandOverDialog() {}

    /** Empty if the user cancels. */
    static Optional<HandOver.Choice> ask(Window owner, List<OpenTab> tabs) {
        ToggleGroup group = new ToggleGroup();
        int notes = tabs.stream().mapToInt(tab -> tab.saved().noteCount()).sum();
        VBox content = Controls.column(Controls.paragraph(
                "One file with " + Units.count(tabs.size(), "tab") + " and " + Units.count(notes, "note"), "heading"));
        for (HandOver.Choice choice : HandOver.Choice.values()) {
            RadioButton button = new RadioButton(title(choice));
            button.setToggleGroup(group);
            button.setUserData(choice);
            button.setSelected(choice == HandOver.Choice.SHOWN);
            content.getChildren()
                    .addAll(
                            button,
                            Controls.paragraph(
                                    detail(choice),
                                    "choice-detail",
                                    choice == HandOver.Choice.WITH_RAW_SOURCES ? "unmasked" : "muted"));
        }
        List<String> empty = tabs.stream()
                .filter(tab -> tab.shown().isEmpty())
                .map(tab -> tab.saved().name())
                .toList();
        if (!empty.isEmpty()) {
            content.getChildren()
                    .add(Controls.paragraph(
                            "Only names and notes go in for what shows no data: " + String.join(", ", empty) + "."));
        }
        Dialog<ButtonType> dialog = Dialogs.of(owner, "Save the investigation", content, SAVE, ButtonType.CANCEL);
        dialog.getDialogPane().setPrefWidth(560);
        return dialog.showAndWait().filter(SAVE::equals).map(save ->
                (HandOver.Choice) group.getSelectedToggle().getUserData());
    }

    private static String title(HandOver.Choice choice) {
        return switch (choice) {
            case SHOWN -> "What is on screen";
            case WITH_RAW_SOURCES -> "Also the raw sources";
            case POINTERS -> "Only the paths of the sources";
        };
    }

    private static String detail(HandOver.Choice choice) {
        return switch (choice) {
            case SHOWN ->
                "Charts, findings, stacks and GC lines. JVM arguments are masked, and the environment and the application's output stay out.";
            case WITH_RAW_SOURCES ->
                "Logs and recordings go in unmasked, and archives whole. They can hold passwords in JVM arguments,"
                        + " environment variables, and whatever the application printed.";
            case POINTERS ->
                "Your colleague needs a copy of them. What no file holds any more goes in as it is on screen.";
        };
    }
}
