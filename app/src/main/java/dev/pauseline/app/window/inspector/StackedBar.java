package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.text.Units;
import java.util.List;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;

/** Times laid end to end, each in its colour and with a tooltip. */
final class StackedBar extends Region {
    record Part(String name, Hue hue, double seconds) {}

    private final List<Part> parts;
    private final double wholeSeconds;

    /** The full width stands for {@code wholeSeconds}. */
    StackedBar(List<Part> parts, double wholeSeconds, String styleClass) {
        this.parts = parts.stream().filter(part -> part.seconds() > 0).toList();
        this.wholeSeconds = wholeSeconds;
        getStyleClass().add(styleClass);
        for (Part part : this.parts) {
            Region piece = Controls.filled(part.hue(), "bar-part");
            piece.setAccessibleText(part.name() + ": " + Units.duration(part.seconds()));
            Tooltip.install(piece, Controls.tooltip(piece.getAccessibleText()));
            getChildren().add(piece);
        }
    }

    @Override
    protected void layoutChildren() {
        double done = 0;
        for (int i = 0; i < parts.size(); i++) {
            double from = x(done);
            done += parts.get(i).seconds();
            double width = x(done) - from;
            // A gap sets the parts apart, where there is room for one.
            getChildren().get(i).resizeRelocate(from, 0, width > 3 ? width - 1 : width, getHeight());
        }
    }

    private double x(double seconds) {
        return snapPositionX(Math.min(1, seconds / wholeSeconds) * getWidth());
    }
}
