package dev.pauseline.app.window.fleet;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.StripPainter;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import org.jfree.fx.FXGraphics2D;

/** A canvas of its preferred width, for a {@link StripPainter}. */
final class StripCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private final ObservableValue<Theme> theme;
    private Consumer<StripPainter> content = painter -> {};
    private boolean stale;

    StripCanvas(ObservableValue<Theme> theme, int height) {
        this.theme = theme;
        canvas.setHeight(height);
        canvas.setManaged(false);
        setMinSize(0, height);
        setPrefSize(0, height);
        setMaxSize(USE_PREF_SIZE, height);
        getChildren().add(canvas);
    }

    void show(Consumer<StripPainter> next) {
        content = next;
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        int width = (int) getWidth();
        if (width > 0 && (stale || width != canvas.getWidth())) {
            stale = false;
            canvas.setWidth(width);
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, width, canvas.getHeight());
            graphics.save();
            content.accept(new StripPainter(new FXGraphics2D(graphics), theme.getValue(), width));
            graphics.restore();
        }
    }
}
