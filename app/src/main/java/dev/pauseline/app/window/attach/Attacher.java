package dev.pauseline.app.window.attach;

import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.parsers.live.AttachedJvm;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.spi.LiveSource;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.stage.Window;

/** Attaches to JVMs for a window, off the FX thread, and says how that goes. */
public final class Attacher {
    /** Where an attached JVM is shown. */
    public interface Tabs {
        void open(String name, LiveSource source, Optional<Node> bar, LiveData data);
    }

    private final Window owner;
    private final Tabs tabs;

    public Attacher(Window owner, Tabs tabs) {
        this.owner = owner;
        this.tabs = tabs;
    }

    /** For the start screen. */
    public Node localJvms() {
        return new JvmList(target -> attach(target, true));
    }

    /** For the start screen. */
    public Node remoteLink() {
        Node other = Controls.link("Remote JVM…", () -> new AttachDialog(owner, this::attach).showRemote());
        other.setId("attach-remote");
        return other;
    }

    /** Asks which JVM to attach to. */
    public void ask() {
        new AttachDialog(owner, this::attach).show();
    }

    /** Attaches, with a temporary log in the JVM if that is wanted and can be done, and opens a tab. */
    public void attach(Target target, boolean log) {
        attach(target, new RecordingOptions(log, false));
    }

    public void attach(Target target, RecordingOptions options) {
        ProgressBar progress = new ProgressBar();
        progress.setMaxWidth(Double.MAX_VALUE);
        Dialog<ButtonType> waiting = Dialogs.of(
                owner,
                "Attach",
                Controls.column(Controls.label("Attaching to " + target.name(), "heading"), progress),
                ButtonType.CANCEL);
        waiting.show();
        Background.Job attaching = Background.run(
                () -> AttachedJvm.attach(target, options),
                jvm -> attached(jvm, waiting),
                failure -> failed(target, options, failure, waiting));
        waiting.setOnHidden(event -> attaching.interrupt());
    }

    private void attached(AttachedJvm jvm, Dialog<ButtonType> waiting) {
        if (dismiss(waiting)) {
            AttachBar bar = new AttachBar(jvm);
            tabs.open(jvm.name(), jvm, Optional.of(bar), bar);
        } else {
            Background.cleanUp(jvm::close);
        }
    }

    private void failed(Target target, RecordingOptions options, Throwable failure, Dialog<ButtonType> waiting) {
        boolean wanted = dismiss(waiting);
        if (!(failure instanceof RefusedInputException)) {
            Background.unexpected(failure);
        } else if (wanted) {
            explain(target, options, String.valueOf(failure.getMessage()));
        }
    }

    /** False if the user has cancelled it. */
    private static boolean dismiss(Dialog<ButtonType> waiting) {
        boolean wanted = waiting.isShowing();
        waiting.close();
        return wanted;
    }

    private void explain(Target target, RecordingOptions options, String problem) {
        if (target instanceof Target.Remote remote) {
            new AttachDialog(owner, this::attach).retry(remote, options.exactPauses(), problem);
        } else {
            Dialogs.tell(owner, "Cannot attach", problem);
        }
    }
}
