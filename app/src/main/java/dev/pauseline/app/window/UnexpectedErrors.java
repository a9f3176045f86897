package dev.pauseline.app.window;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.app.window.controls.Dialogs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Set;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.stage.Modality;
import javafx.stage.Stage;

/** Shows an error that nothing caught, with details to copy. The window lives on. */
final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    private static final ButtonType COPY = new ButtonType("Copy details", ButtonBar.ButtonData.LEFT);

    private final Stage owner;
    private final Set<String> reported = new HashSet<>();
    private boolean showing;

    UnexpectedErrors(Stage owner) {
        this.owner = owner;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Platform.runLater(() -> report(failure));
    }

    private void report(Throwable failure) {
        // A fault in drawing comes back with every frame.
        StackTraceElement[] stack = failure.getStackTrace();
        if (showing || !reported.add(failure.getClass() + (stack.length == 0 ? "" : " at " + stack[0]))) {
            return;
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        TextArea details = Controls.growing(Controls.styled(new TextArea(About.versions() + "\n\n" + trace), "mono"));
        details.setEditable(false);
        details.setAccessibleText("Details of the error");
        String advice = failure instanceof OutOfMemoryError
                ? "Pauseline ran out of memory. What it could not bring up to date is left out or greyed out."
                        + " Close a tab, or restart it with JAVA_TOOL_OPTIONS=-Xmx4g."
                : "This is a fault in Pauseline. Your files are untouched, and the other tabs still work."
                        + " Please include these details when you report it.";
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Unexpected error",
                Controls.column(Controls.label("Something went wrong", "heading"), Controls.paragraph(advice), details),
                COPY,
                ButtonType.CLOSE);
        dialog.getDialogPane().lookupButton(COPY).addEventFilter(ActionEvent.ACTION, click -> {
            Copying.copy(owner.getScene().getRoot(), details.getText(), "the details");
            click.consume();
        });
        dialog.getDialogPane().setPrefWidth(680);
        dialog.initModality(Modality.NONE);
        dialog.setOnHidden(event -> showing = false);
        showing = true;
        dialog.show();
    }
}
