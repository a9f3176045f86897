package dev.pauseline.app.window;

import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.overlay.Overlays;
import dev.pauseline.app.window.tabs.FileTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.overlay.OverlaySource;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Takes the files that are dropped on the window, and decides which tab each is for. */
final class Drops {
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    private final MainWindow window;
    private final Node frame;

    Drops(MainWindow window, Node frame) {
        this.window = window;
        this.frame = frame;
    }

    void accept() {
        frame.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        frame.setOnDragEntered(drag ->
                frame.pseudoClassStateChanged(DROPPING, drag.getDragboard().hasFiles()));
        frame.setOnDragExited(drag -> frame.pseudoClassStateChanged(DROPPING, false));
        frame.setOnDragDropped(drop -> {
            boolean files = drop.getDragboard().hasFiles();
            if (files) {
                take(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
            }
            drop.setDropCompleted(files);
        });
    }

    /** A recording of the JVM on show or a heap dump joins it. Timed values lie over the log that they come with, or else over it. */
    void take(List<Path> paths) {
        Optional<WorkTab> target = Optional.ofNullable(window.currentTab().getValue())
                .filter(tab ->
                        window.currentRun().getValue() != null || !tab.dumps().isEmpty());
        if (paths.stream().anyMatch(InvestigationFile::isOne)) {
            window.open(paths);
        } else {
            Background.run(
                    () -> paths.stream().filter(Overlays::canTake).toList(),
                    values -> place(paths, values, target),
                    Background::unexpected);
        }
    }

    private void place(List<Path> dropped, List<Path> values, Optional<WorkTab> target) {
        List<Path> others =
                dropped.stream().filter(file -> !values.contains(file)).toList();
        if (others.isEmpty() && target.filter(tab -> !tab.runs().isEmpty()).isEmpty()) {
            window.open(values);
            Notice.show(frame, "To lay timed values over a run, drop them on its charts or with its log.");
            return;
        }
        Consumer<List<Path>> openRest = rest -> {
            window.open(rest);
            WorkTab tab =
                    rest.isEmpty() ? target.orElseThrow() : window.currentTab().getValue();
            values.forEach(file -> tab.overlays().add(OverlaySource.of(file.toString())));
        };
        if (target.orElse(null) instanceof FileTab tab) {
            tab.joinFrom(others, openRest);
        } else {
            openRest.accept(others);
        }
    }
}
