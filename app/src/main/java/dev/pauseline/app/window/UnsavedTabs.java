package dev.pauseline.app.window;

import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.tabs.WorkTab;
import java.util.Iterator;
import java.util.List;
import javafx.scene.control.Tab;
import javafx.stage.Stage;

/** Keeps live data from being lost with its tab. */
final class UnsavedTabs {
    private UnsavedTabs() {}

    /** Goes on only if nothing is unsaved, all has been saved, or the user lets it go. */
    static void offerToSave(Stage stage, List<WorkTab> closing, String withoutSaving, Runnable goOn) {
        List<WorkTab> unsaved =
                closing.stream().filter(tab -> tab.unsaved().isPresent()).toList();
        if (unsaved.isEmpty()) {
            goOn.run();
            return;
        }
        Dialogs.askToSave(
                stage,
                "Save the data from "
                        + String.join(
                                " and ", unsaved.stream().map(Tab::getText).toList()) + "?",
                "It cannot be collected again. A saved capture opens like a log.",
                withoutSaving,
                () -> saveInTurn(unsaved.iterator(), goOn),
                goOn);
    }

    private static void saveInTurn(Iterator<WorkTab> unsaved, Runnable allSaved) {
        if (unsaved.hasNext()) {
            Runnable next = () -> saveInTurn(unsaved, allSaved);
            unsaved.next().unsaved().ifPresentOrElse(data -> data.save(next), next);
        } else {
            allSaved.run();
        }
    }
}
