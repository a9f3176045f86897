package dev.pauseline.app.window.watch;

import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Severities;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Has the desktop show notifications. Where it cannot, a card of our own lies over all windows until it is clicked. */
public final class DesktopNotifier implements Consumer<Notification> {
    private static final long PATIENCE_SECONDS = 30;
    private static final double MARGIN = 16;

    private final Stage window;
    private @Nullable Stage card;

    public DesktopNotifier(Stage window) {
        this.window = window;
        window.addEventHandler(WindowEvent.WINDOW_HIDING, event -> hideCard());
    }

    @Override
    public void accept(Notification notification) {
        Background.run(
                () -> send(notification),
                sent -> {
                    if (!sent && window.isShowing()) {
                        showCard(notification);
                    }
                },
                Background::unexpected);
    }

    private static boolean send(Notification notification) throws InterruptedException {
        try {
            Process program = notification
                    .program(System.getProperty("os.name"))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            program.getOutputStream().close();
            boolean sent = program.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && program.exitValue() == 0;
            program.destroy();
            return sent;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    /** It has no owner, with which it would be minimised. */
    private void showCard(Notification notification) {
        hideCard();
        Label title = Controls.label(notification.title(), "strong");
        title.setGraphic(Severities.icon(notification.severity()));
        VBox content = Controls.styled(Controls.column(title, Controls.paragraph(notification.text())), "notification");
        content.setOnMouseClicked(click -> {
            hideCard();
            window.setIconified(false);
            window.toFront();
        });
        Stage shown = new Stage(StageStyle.UNDECORATED);
        shown.setTitle(notification.title());
        shown.getIcons().setAll(window.getIcons());
        shown.setScene(new Scene(content));
        shown.getScene().getStylesheets().setAll(window.getScene().getStylesheets());
        shown.setAlwaysOnTop(true);
        content.applyCss();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        shown.setX(screen.getMaxX() - content.getPrefWidth() - MARGIN);
        shown.setY(screen.getMinY() + MARGIN);
        shown.show();
        card = shown;
    }

    private void hideCard() {
        if (card != null) {
            card.hide();
            card = null;
        }
    }
}
