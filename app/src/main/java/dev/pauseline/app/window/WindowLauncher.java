package dev.pauseline.app.window;

import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.settings.SettingsFile;
import dev.pauseline.app.window.tabs.EarlyRead;
import dev.pauseline.app.window.watch.DesktopNotifier;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window. */
public final class WindowLauncher {
    /** Held here because the logging framework keeps a logger, and so its filter, only weakly. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private WindowLauncher() {}

    /** Opens the window on a running JVM, and returns when it is closed. */
    public static void attach(Target target, RecordingOptions options) throws IOException {
        launch(window -> Platform.runLater(() -> window.attacher().attach(target, options)));
    }

    /**
     * Starts to read files that the window is about to open. On two cores it waits for the window: JavaFX and the JIT
     * compilers fill both, and the first charts would come later.
     */
    public static void readEarly(List<Path> paths, boolean sample) throws IOException {
        if (Runtime.getRuntime().availableProcessors() <= 2) {
            return;
        }
        Desktop.requireDisplay();
        try {
            List<Path> logs = paths.isEmpty() && sample ? List.of(BundledSample.path()) : MainWindow.logsAmong(paths);
            if (!logs.isEmpty()) {
                EarlyRead.begin(logs);
            }
        } catch (IOException sampleNotUnpacked) {
            // The window meets the same trouble, and reports it.
        }
    }

    /**
     * Opens the window, does something in it, and returns when it is closed and its live sources have stopped.
     *
     * @throws IOException with a sentence for the user, if this machine cannot show a window
     */
    public static void launch(Consumer<MainWindow> first) throws IOException {
        Desktop.requireDisplay();
        // The charts use Java 2D only to draw. AWT's own event loop would fight with JavaFX's on macOS.
        System.setProperty("java.awt.headless", "true");
        Desktop.loadChartFontsBeforeGtk();
        // JavaFX works from the class path, but says at every start that it prefers the module path.
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX config"));
        CompletableFuture<MainWindow> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> show(first, closed));
        } catch (RuntimeException | LinkageError failure) {
            throw Desktop.explainFailedStart(failure);
        }
        try {
            closed.join();
            Background.awaitCleanUps();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof IOException explained) {
                throw explained;
            }
            throw failure;
        } finally {
            Platform.exit();
        }
    }

    private static void show(Consumer<MainWindow> first, CompletableFuture<MainWindow> closed) {
        try {
            Desktop.requireFonts();
            Shell.nameApplication();
            Stage stage = new Stage();
            MainWindow window = new MainWindow(stage, new Settings(SettingsFile.ofUser()));
            window.watching().notifyThrough(new DesktopNotifier(stage));
            Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(stage));
            stage.setOnHidden(event -> closed.complete(window));
            Shell.openFilesFromFinderIn(window);
            window.recover(() -> first.accept(window));
            stage.show();
        } catch (IOException | RuntimeException | Error failure) {
            closed.completeExceptionally(failure);
        }
    }
}
