package dev.pauseline.app.window;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.application.Platform;

/** What the desktop's shell needs and JavaFX has no public API for. The jar's manifest opens the way to Glass. */
final class Shell {
    private Shell() {}

    /** On X11 this is the window's class, by which a dock matches it to the menu entry. Call it before any window. */
    static void nameApplication() {
        Application.GetApplication().setName("Pauseline");
    }

    /** The Finder passes the files to open as events, not as arguments. */
    static void openFilesFromFinderIn(MainWindow window) {
        if (!System.getProperty("os.name").startsWith("Mac")) {
            return;
        }
        Application.GetApplication().setEventHandler(new Application.EventHandler() {
            @Override
            public void handleOpenFilesAction(Application application, long time, String[] names) {
                // A launch from a terminal also reports the words of its command line, which are opened already.
                List<String> arguments =
                        List.of(ProcessHandle.current().info().arguments().orElse(new String[0]));
                List<Path> files = Arrays.stream(names)
                        .filter(name -> !arguments.contains(name))
                        .map(Path::of)
                        .filter(Files::exists)
                        .toList();
                Platform.runLater(() -> window.open(files));
            }

            @Override
            public void handleQuitAction(Application application, long time) {
                window.quit();
            }
        });
    }
}
