package dev.pauseline.app.window.export;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javafx.animation.PauseTransition;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Writes one file off the FX thread. If that takes a while, it shows progress and can be cancelled. */
public final class Saving {
    private static final Duration UNNOTICED = Duration.millis(600);

    private static @Nullable File lastFolder;

    private final Window owner;
    private final Path target;
    private final PauseTransition delay = new PauseTransition(UNNOTICED);
    private final Dialog<ButtonType> progress;
    private volatile boolean cancelled;

    public Saving(Window owner, Path target) {
        this.owner = owner;
        this.target = target;
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        progress = Dialogs.of(
                owner,
                "Export",
                Controls.column(Controls.label("Writing " + target.getFileName()), bar),
                ButtonType.CANCEL);
        progress.initModality(Modality.NONE);
        progress.setOnHidden(event -> cancelled = true);
        delay.setOnFinished(event -> progress.show());
    }

    /** Asks where to save. The file always gets the suffix. */
    public static Optional<Saving> ask(Window owner, String name, String suffix) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Export");
        chooser.setInitialFileName(name + suffix);
        chooser.setInitialDirectory(lastFolder != null && lastFolder.isDirectory() ? lastFolder : null);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(suffix.substring(1).toUpperCase(Locale.ROOT), "*" + suffix));
        File chosen = chooser.showSaveDialog(owner);
        if (chosen == null) {
            return Optional.empty();
        }
        lastFolder = chosen.getParentFile();
        boolean hasSuffix = chosen.getName().toLowerCase(Locale.ROOT).endsWith(suffix);
        Path target = hasSuffix ? chosen.toPath() : Path.of(chosen + suffix);
        boolean allowed = hasSuffix
                || !Files.exists(target)
                || Dialogs.confirm(
                        owner, "Replace " + target.getFileName() + "?", "That file already exists.", "Replace");
        return allowed ? Optional.of(new Saving(owner, target)) : Optional.empty();
    }

    public Path target() {
        return target;
    }

    public void write(OutputFile.Content content) {
        write(content, false, "");
    }

    /** The remark follows the file's name in the notice that it is saved. */
    public void write(OutputFile.Content content, boolean isPrivate, String remark) {
        delay.play();
        Background.run(
                () -> {
                    OutputFile.Content cancellable = out -> content.writeTo(untilCancelled(out));
                    if (isPrivate) {
                        OutputFile.writePrivate(target, cancellable);
                    } else {
                        OutputFile.write(target, cancellable);
                    }
                    return target;
                },
                written -> {
                    endProgress();
                    Notice.show(owner.getScene().getRoot(), "Saved " + written + remark);
                },
                failure -> {
                    boolean wanted = !cancelled;
                    endProgress();
                    if (wanted) {
                        Dialogs.notWritten(owner, "The export failed", failure);
                    }
                });
    }

    private void endProgress() {
        delay.stop();
        if (progress.isShowing()) {
            progress.close();
        }
    }

    private OutputStream untilCancelled(OutputStream file) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (cancelled) {
                    throw new CancellationException();
                }
                file.write(bytes, offset, length);
            }
        };
    }
}
