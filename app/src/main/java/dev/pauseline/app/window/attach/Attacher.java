package dev.pauseline.app.window.attach;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.parsers.live.AttachedJvm;
import dev.pauseline.parsers.live.Target;
import dev.pauseline.parsers.spi.LiveSource;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.stage.Window;

/** Attaches to JVMs for a window, off the FX thread, and says how that goes. */
public final class Attacher {
    /** Where an attached JVM is shown. */
    public interface Tabs {
        void open(String name, LiveSource source, Optional<Node> bar, BooleanSupplier unsaved);
    }

    private final Window owner;
    private final Tabs tabs;

    public Attacher(Window owner, Tabs tabs) {
        this.owner = owner;
        this.tabs = tabs;
    }

    /** The local JVMs and the way to a remote one, for the start screen. */
    public Node startSection() {
        Node other = Controls.link("Remote JVM…", this::ask);
        other.setId("attach-remote");
        return Controls.column(new JvmList(target -> attach(target, true)), other);
    }

    /** Asks which JVM to attach to. */
    public void ask() {
        new AttachDialog(owner, this::attach).show();
    }

    /** Attaches, with a temporary log in the JVM if that is wanted and can be done, and opens a tab. */
    public void attach(Target target, boolean log) {
        ProgressBar progress = new ProgressBar();
        progress.setMaxWidth(Double.MAX_VALUE);
        Dialog<ButtonType> waiting = Dialogs.of(
                owner,
                "Attach",
                Controls.column(Controls.label("Attaching to " + target.name(), "heading"), progress),
                ButtonType.CANCEL);
        Thread thread = new Thread(() -> connect(target, log, waiting), "pauseline-attach");
        thread.setDaemon(true);
        waiting.setOnHidden(event -> thread.interrupt());
        waiting.show();
        thread.start();
    }

    private void connect(Target target, boolean log, Dialog<ButtonType> waiting) {
        try {
            AttachedJvm jvm = AttachedJvm.attach(target, log);
            Platform.runLater(() -> {
                if (dismiss(waiting)) {
                    AttachBar bar = new AttachBar(jvm);
                    tabs.open(jvm.name(), jvm, Optional.of(bar), bar::hasUnsavedData);
                } else {
                    AttachBar.detach(jvm);
                }
            });
        } catch (RefusedInputException e) {
            Platform.runLater(() -> {
                if (dismiss(waiting)) {
                    explain(target, String.valueOf(e.getMessage()));
                }
            });
        } finally {
            Platform.runLater(waiting::close);
        }
    }

    /** False if the user has cancelled it. */
    private static boolean dismiss(Dialog<ButtonType> waiting) {
        boolean wanted = waiting.isShowing();
        waiting.close();
        return wanted;
    }

    private void explain(Target target, String problem) {
        if (target instanceof Target.Remote remote) {
            new AttachDialog(owner, this::attach).retry(remote, problem);
        } else {
            Dialogs.tell(owner, "Cannot attach", problem);
        }
    }
}
