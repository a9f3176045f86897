package dev.pauseline.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.Typeface;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.settings.Settings.WindowSize;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.text.Font;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** The window's size, theme and icon. */
final class Appearance {
    private static final WindowSize FIRST_SIZE = new WindowSize(1680, 1000, false);
    private static final int THICKEST_FRAME = 60;
    private static final int LEAST_WIDTH = 960;
    private static final int LEAST_HEIGHT = 560;

    private Appearance() {}

    static void setUp(Stage stage, Parent root, Settings settings) {
        restoreSize(stage, settings);
        Typeface.files().forEach(file -> Font.loadFont(file, 0));
        Scene scene = new Scene(root);
        IntStream.of(16, 32, 48, 64, 128, 256).mapToObj(Appearance::icon).forEach(stage.getIcons()::add);
        scene.getStylesheets().addAll(resource("controlsfx.css"), resource("window.css"));
        stage.setScene(scene);
        Controls.watch(() -> apply(settings.themeProperty().get(), scene), settings.themeProperty());
    }

    private static void restoreSize(Stage stage, Settings settings) {
        WindowSize size = settings.windowSize().orElse(FIRST_SIZE);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(Math.max(size.width(), LEAST_WIDTH), screen.getWidth());
        double height = Math.min(Math.max(size.height(), LEAST_HEIGHT), screen.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        stage.setMaximized(size.maximised() || (width == screen.getWidth() && height == screen.getHeight()));
        // Under some X11 window managers JavaFX shrinks a new window to its least size, so that starts at the full one.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(Duration.seconds(2));
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, width));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
            // It can also add the frame a second time, by which the window would grow at each launch.
            if (!stage.isMaximized()
                    && Math.abs(stage.getWidth() - width) < THICKEST_FRAME
                    && Math.abs(stage.getHeight() - height) < THICKEST_FRAME) {
                stage.setWidth(width);
                stage.setHeight(height);
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> settling.play());
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDING,
                event -> settings.setWindowSize(
                        stage.isMaximized()
                                ? new WindowSize(size.width(), size.height(), true)
                                : new WindowSize((int) stage.getWidth(), (int) stage.getHeight(), false)));
    }

    private static void apply(Theme theme, Scene scene) {
        Application.setUserAgentStylesheet(
                (theme == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        StringBuilder hues = new StringBuilder();
        for (Hue hue : Hue.values()) {
            hues.append(Controls.cssName(hue))
                    .append(':')
                    .append(hue.css(theme))
                    .append(';');
        }
        scene.getRoot().setStyle(hues.toString());
    }

    static ImageView logo(int size) {
        ImageView logo = new ImageView(icon(size * 2));
        logo.setFitWidth(size);
        logo.setFitHeight(size);
        return logo;
    }

    private static Image icon(int size) {
        return new Image(resource("/dev/pauseline/app/icons/pauseline-" + size + ".png"));
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Appearance.class.getResource(name), name).toExternalForm();
    }
}
