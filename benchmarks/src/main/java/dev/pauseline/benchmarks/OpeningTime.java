package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.animation.AnimationTimer;

/** Opens the log that its argument names as the window appears, and reports how long the first charts took. */
public final class OpeningTime extends AnimationTimer {
    private final MainWindow window;
    private final long start = System.nanoTime();

    private OpeningTime(MainWindow window) {
        this.window = window;
    }

    public static void main(String[] args) throws IOException {
        BenchmarkWindow.show(window -> {
            new OpeningTime(window).start();
            window.open(List.of(Path.of(args[0])));
        });
    }

    @Override
    public void handle(long pulse) {
        if (window.stage().getScene().lookup("#lane-heap .legend-entry") != null) {
            System.out.printf(
                    Locale.ROOT, "First charts %.2f s after the window%n", (double) (System.nanoTime() - start) / 1e9);
            stop();
            window.stage().hide();
        }
    }
}
