package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.OpenTab;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.export.Saving;
import dev.pauseline.model.text.Units;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.Stage;

/** Saves the open tabs as one file, without losing a note that someone else has put in the file that it replaces. */
public final class HandingOver {
    private final Stage stage;
    private final Supplier<List<KeptTab>> tabs;
    private final Notebook notebook;
    private final Locator locator;

    HandingOver(Stage stage, Supplier<List<KeptTab>> tabs, Notebook notebook, Locator locator) {
        this.stage = stage;
        this.tabs = tabs;
        this.notebook = notebook;
        this.locator = locator;
    }

    /** Asks how and where, and writes the file. */
    public void save() {
        List<KeptTab> open = tabs.get();
        Optional<KeptTab> busy =
                open.stream().filter(kept -> kept.tab().busyProperty().get()).findFirst();
        if (open.isEmpty() || busy.isPresent()) {
            Notice.show(
                    stage.getScene().getRoot(),
                    busy.map(kept -> kept.tab().getText() + " is still being read. Save when it is done.")
                            .orElse("Open a log first."));
            return;
        }
        String name = open.get(KeptTab.current(open))
                .tab()
                .getText()
                .replaceFirst("\\..*", "")
                .replaceAll("[^\\p{L}\\d_-]+", "-");
        HandOverDialog.ask(stage, open.stream().map(KeptTab::forHandOver).toList())
                .ifPresent(choice -> Saving.ask(
                                stage,
                                name.replaceFirst("-?$", "-") + LocalDate.now(ZoneId.systemDefault()),
                                InvestigationFile.SUFFIX)
                        .ifPresent(saving -> save(saving, choice)));
    }

    /** Writes the tabs as they are once the file that is there has been looked at. */
    public void save(Saving saving, HandOver.Choice choice) {
        Background.run(
                () -> InvestigationFile.notedRunsIn(saving.target()),
                there -> {
                    List<KeptTab> open = tabs.get();
                    if (open.isEmpty()) {
                        return;
                    }
                    int taken = takeIn(there, open);
                    List<OpenTab> all = open.stream().map(KeptTab::forHandOver).toList();
                    int current = KeptTab.current(open);
                    saving.write(
                            out -> HandOver.write(all, current, choice, locator, out),
                            choice == HandOver.Choice.WITH_RAW_SOURCES,
                            taken == 0 ? "" : ", and kept " + Units.count(taken, "note") + " that only the file had");
                },
                failure -> Dialogs.notWritten(stage, "The investigation was not saved", failure));
    }

    /** A file about other runs is simply replaced: its notes are not for this one's readers. */
    private int takeIn(List<SavedRun> there, List<KeptTab> open) {
        List<Note> ours = new ArrayList<>();
        open.forEach(kept -> kept.notes.all().forEach(run -> ours.addAll(run.notes())));
        if (there.stream().noneMatch(run -> tabOf(run, open).isPresent())) {
            return 0;
        }
        int taken = 0;
        for (SavedRun run : there) {
            for (Note note : run.notes()) {
                if (ours.stream().noneMatch(note::saysTheSameAs) && !notebook.wasGivenUp(note)) {
                    Note theirs = ours.stream().anyMatch(own -> own.id().equals(note.id())) ? note.copy() : note;
                    tabOf(run, open).orElse(open.get(0)).notes.bring(run.withNotes(List.of(theirs)));
                    ours.add(theirs);
                    taken++;
                }
            }
        }
        return taken;
    }

    private static Optional<KeptTab> tabOf(SavedRun run, List<KeptTab> open) {
        return open.stream()
                .filter(kept -> run.key().findIn(kept.tab().runs()).isPresent())
                .findFirst();
    }
}
