package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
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
}
