package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Scene;

/** Reports how long the first charts of a log take, and how long all of it with its verdict. The argument is the log. */
public final class OpeningTime extends AnimationTimer {
    private final MainWindow window;
    private final Path log;
    private final long start = System.nanoTime();
    private double firstCharts = Double.NaN;

    private OpeningTime(MainWindow window, Path log) {
        this.window = window;
        this.log = log;
    }

    public static void main(String[] args) throws IOException {
        BenchmarkWindow.show(window -> {
            new OpeningTime(window, Path.of(args[0])).start();
            window.open(List.of(Path.of(args[0])));
        });
    }

    @Override
    public void handle(long pulse) {
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        Scene scene = window.stage().getScene();
        if (Double.isNaN(firstCharts)) {
            firstCharts = scene.lookup("#lane-heap .legend-entry") == null ? Double.NaN : seconds;
        } else if (isRead(scene)
                && BenchmarkWindow.run(window)
                        .flatMap(run -> run.view().diagnosisProperty().get())
                        .isPresent()) {
            System.out.printf(
                    Locale.ROOT,
                    "Window on %s: first charts in %.1f s, all with a verdict in %.1f s%n",
                    log.getFileName(),
                    firstCharts,
                    seconds);
            stop();
            window.stage().hide();
        }
    }

    private static boolean isRead(Scene scene) {
        Node cancel = scene.lookup("#cancel-reading");
        return cancel == null || !cancel.isVisible();
    }
}
