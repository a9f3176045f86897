package dev.pauseline.app.window.investigation;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.stage.Window;

/** Asks whether the sources go into the file, and says what that gives away. */
final class HandOverDialog {
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);

    private HandOverDialog() {}

    /**
     * Whether to put the sources in; empty if the user cancels.
     *
     * @param live the sources that are attached JVMs
     * @param comparisons how many tabs are left out
     */
    static Optional<Boolean> ask(Window owner, Investigation investigation, Set<Source> live, int comparisons) {
        List<Source> sources = investigation.tabs().stream()
                .flatMap(tab -> tab.files().stream())
                .distinct()
                .toList();
        ToggleGroup group = new ToggleGroup();
        RadioButton hold = choice("Put the sources in the file", group);
        RadioButton point = choice("Only point to the sources", group);
        hold.setSelected(true);
        TextArea list = new TextArea();
        list.setEditable(false);
        list.setAccessibleText("The sources");
        list.setPrefRowCount(Math.min(5, sources.size() + 1));
        Controls.watch(
                () -> list.setText(String.join(
                        "\n",
                        sources.stream()
                                .map(source -> fate(source, hold.isSelected(), live))
                                .toList())),
                hold.selectedProperty());
        int notes = investigation.tabs().stream().mapToInt(SavedTab::noteCount).sum();
        Node content = Controls.column(
                Controls.paragraph(
                        "One file with " + Units.count(investigation.tabs().size(), "tab") + " and "
                                + Units.count(notes, "note") + (comparisons > 0 ? ", without the comparisons" : ""),
                        "heading"),
                hold,
                Controls.paragraph(
                        "Raw logs and recordings go in unmasked, and archives whole. They can hold passwords in JVM arguments,"
                                + " environment variables, and whatever the application printed.",
                        "choice-detail",
                        "unmasked"),
                point,
                Controls.paragraph(
                        "The file holds your views, your notes and the paths. Your colleague needs a copy of the sources.",
                        "choice-detail",
                        "muted"),
                list);
        Dialog<ButtonType> dialog = Dialogs.of(owner, "Save the investigation", content, SAVE, ButtonType.CANCEL);
        dialog.getDialogPane().setPrefWidth(560);
        return dialog.showAndWait().filter(SAVE::equals).map(save -> hold.isSelected());
    }

    private static RadioButton choice(String text, ToggleGroup group) {
        RadioButton button = new RadioButton(text);
        button.setToggleGroup(group);
        return button;
    }

    private static String fate(Source source, boolean hold, Set<Source> live) {
        return LogText.oneLine(
                switch (source.kind()) {
                    case FILE -> source.path();
                    case UNCONFIRMED -> source.path() + " – not open, so only pointed to";
                    case SAMPLE -> source.name() + " – comes with Pauseline";
                    case HELD, GONE ->
                        source.name()
                                + (hold && (source.kind() == Source.Kind.HELD || live.contains(source))
                                        ? ""
                                        : " – has no file of its own, so only its notes go in");
                });
    }
}
