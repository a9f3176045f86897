package dev.pauseline.app.window;

import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.run.RunPane;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Opens the sample, looks at its longest pause and at each page of the drawer, and closes the window. */
public final class SampleTour {
    private static final Duration STEP = Duration.millis(500);
    private static final int MOST_STEPS = 600;

    private final MainWindow window;
    private final Queue<Consumer<RunPane>> stops = new ArrayDeque<>();
    private final PauseTransition pause = new PauseTransition(STEP);
    private int steps;

    private SampleTour(MainWindow window) {
        this.window = window;
        stops.add(run -> run.view().selectLongest());
        stops.add(run -> run.view().zoom(0.1));
        for (Drawer.Page page : Drawer.Page.values()) {
            stops.add(run -> run.drawer().show(page));
        }
        pause.setOnFinished(event -> step());
    }

    /** Returns when the window has closed. */
    public static void run() throws IOException {
        WindowLauncher.readEarly(List.of(), true);
        WindowLauncher.launch(window -> new SampleTour(window).pause.play());
    }

    private void step() {
        pause.playFromStart();
        RunPane run = window.currentRun().getValue();
        if (stops.isEmpty() || ++steps > MOST_STEPS) {
            pause.stop();
            window.stage().hide();
        } else if (window.tabs().isEmpty()) {
            window.openSample();
        } else if (run != null && run.view().diagnosisProperty().getValue().isPresent()) {
            stops.remove().accept(run);
        }
    }
}
