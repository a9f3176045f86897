package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Reports how long the first charts take. Arguments: the log, and the seconds on the start screen before it opens. */
public final class OpeningTime extends AnimationTimer {
    private final MainWindow window;
    private final String delay;
    private final long start = System.nanoTime();

    private OpeningTime(MainWindow window, String delay) {
        this.delay = delay;
        this.window = window;
    }

    public static void main(String[] args) throws IOException {
        BenchmarkWindow.show(window -> {
            PauseTransition choosing = new PauseTransition(Duration.seconds(Double.parseDouble(args[1])));
            choosing.setOnFinished(event -> {
                new OpeningTime(window, args[1]).start();
                window.open(List.of(Path.of(args[0])));
            });
            choosing.play();
        });
    }

    @Override
    public void handle(long pulse) {
        if (window.stage().getScene().lookup("#lane-heap .legend-entry") != null) {
            System.out.printf(
                    Locale.ROOT,
                    "Opened %s s after the window appeared: first charts in %.2f s%n",
                    delay,
                    (double) (System.nanoTime() - start) / 1e9);
            stop();
            window.stage().hide();
        }
    }
}
