package dev.pauseline.app.window;

import dev.pauseline.app.window.settings.Settings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's dialogs for choosing input. They filter nothing, since a GC log can have any name. */
final class OpenDialogs {
    private OpenDialogs() {}

    /** Empty if the user cancels. */
    static List<Path> files(Window owner, Settings settings) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open GC logs, recordings or investigations");
        chooser.setInitialDirectory(lastFolder(settings));
        List<File> files = chooser.showOpenMultipleDialog(owner);
        return files == null ? List.of() : files.stream().map(File::toPath).toList();
    }

    /** Empty if the user cancels. */
    static List<Path> folder(Window owner, Settings settings) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Open a folder of GC logs");
        chooser.setInitialDirectory(lastFolder(settings));
        File folder = chooser.showDialog(owner);
        return folder == null ? List.of() : List.of(folder.toPath());
    }

    private static @Nullable File lastFolder(Settings settings) {
        Path folder = settings.recent().isEmpty()
                ? null
                : settings.recent().get(0).get(0).getParent();
        return folder != null && Files.isDirectory(folder) ? folder.toFile() : null;
    }
}
