package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.settings.SettingsFile;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The real window at 1600x900 with software rendering and default settings. */
final class BenchmarkWindow {
    private BenchmarkWindow() {}

    static void show(Consumer<MainWindow> shown) throws IOException {
        System.setProperty("prism.order", "sw");
        Path folder = Files.createTempDirectory("pauseline-benchmark");
        Path settings = folder.resolve("settings");
        folder.toFile().deleteOnExit();
        settings.toFile().deleteOnExit();
        Platform.startup(() -> {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(stage, new Settings(new SettingsFile(settings)));
            stage.setWidth(1600);
            stage.setHeight(900);
            stage.show();
            shown.accept(window);
        });
    }

    static Optional<RunPane> run(MainWindow window) {
        return window.stage().getScene().lookup(".run") instanceof RunPane pane ? Optional.of(pane) : Optional.empty();
    }

    /** Opens a run with its overlays, and hands over its pane once that is there. */
    static void show(Timeline run, Consumer<RunPane> opened) throws IOException {
        show(window -> {
            Finished source = new Finished(List.of(run));
            window.openLive(run.name(), source, Optional.empty(), source);
            new AnimationTimer() {
                @Override
                public void handle(long pulse) {
                    run(window).ifPresent(pane -> {
                        stop();
                        // A tab has only the overlays that it has read from files itself.
                        pane.view().update(run);
                        opened.accept(pane);
                    });
                }
            }.start();
        });
    }

    static void close(RunPane pane) {
        pane.getScene().getWindow().hide();
    }

    /** "median 17 ms, 95% within 26 ms, slowest 44 ms". */
    static String spread(double[] seconds) {
        Percentiles times = new Percentiles(seconds);
        return String.format(
                Locale.ROOT,
                "median %.0f ms, 95%% within %.0f ms, slowest %.0f ms",
                times.at(50).orElseThrow() * 1e3,
                times.at(95).orElseThrow() * 1e3,
                times.at(100).orElseThrow() * 1e3);
    }

    private record Finished(List<Timeline> runs) implements LiveSource, LiveData {
        @Override
        public Status status() {
            return new Status(State.ENDED, "Made up for this benchmark.");
        }

        @Override
        public void close() {}

        @Override
        public boolean isUnsaved() {
            return false;
        }

        @Override
        public void save(Runnable whenSaved) {
            whenSaved.run();
        }
    }
}
