package dev.pauseline.app.window.controls;

import dev.pauseline.app.export.PictureTooSmallException;
import dev.pauseline.app.window.background.Background;
import java.io.IOException;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The window's dialogs. They take its style sheets and icon from their owner. */
public final class Dialogs {
    private static final double WIDTH = 480;

    private Dialogs() {}

    public static Dialog<ButtonType> of(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Alert(Alert.AlertType.NONE, "", buttons);
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().setPrefWidth(WIDTH);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        dialog.yProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable y) {
                if (dialog.getY() < 0 && dialog.getX() <= 0) {
                    y.removeListener(this);
                    Platform.runLater(() -> centre(dialog, owner));
                }
            }
        });
        return dialog;
    }

    /** When GTK learns the size of its first dialog's frame, it can put that dialog beyond the screen's corner. */
    private static void centre(Dialog<?> dialog, Window owner) {
        dialog.setX(owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
        dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - dialog.getHeight()) / 2);
    }

    public static void tell(Window owner, String title, String message) {
        of(owner, title, headed(title, message), ButtonType.CLOSE).show();
    }

    /** Says why a file was not written. Any other failure is a fault of ours, and goes on with its stack trace. */
    public static void notWritten(Window owner, String title, Throwable failure) {
        if (failure instanceof IOException || failure instanceof PictureTooSmallException) {
            tell(owner, title, String.valueOf(failure.getMessage()));
        } else {
            Background.unexpected(failure);
        }
    }

    /** Asks before something that cannot be undone. Enter and Escape both mean no. */
    public static boolean confirm(Window owner, String question, String consequence, String action, Node... fields) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OTHER);
        VBox content = headed(question, consequence);
        content.getChildren().addAll(fields);
        Dialog<ButtonType> dialog = of(owner, "Pauseline", content, yes, ButtonType.CANCEL);
        ((Button) dialog.getDialogPane().lookupButton(ButtonType.CANCEL)).setDefaultButton(true);
        return dialog.showAndWait().filter(yes::equals).isPresent();
    }

    /** Asks before data is dropped. Enter saves, and Escape does neither. */
    public static void askToSave(
            Window owner, String question, String consequence, String withoutSaving, Runnable save, Runnable drop) {
        ButtonType yes = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        ButtonType no = new ButtonType(withoutSaving, ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = of(owner, "Pauseline", headed(question, consequence), yes, no, ButtonType.CANCEL);
        ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(no), false);
        dialog.setOnShown(event -> Platform.runLater(dialog.getDialogPane().lookupButton(yes)::requestFocus));
        ButtonType answer = dialog.showAndWait().orElse(ButtonType.CANCEL);
        if (answer.equals(yes)) {
            save.run();
        } else if (answer.equals(no)) {
            drop.run();
        }
    }

    private static VBox headed(String heading, String message) {
        return Controls.column(Controls.paragraph(heading, "heading"), Controls.paragraph(message));
    }
}
