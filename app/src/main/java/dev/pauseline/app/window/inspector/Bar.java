package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.window.controls.Controls;
import javafx.scene.layout.Region;

/** A horizontal bar on a track, with a whisker for the spread among workers. Lengths are shares of the track. */
final class Bar extends Region {
    private final Region fill;
    private final Region whisker = Controls.styled(new Region(), "bar-whisker");
    private final double share;
    private final double least;
    private final double most;

    Bar(Hue hue, double share) {
        this(hue, share, Double.NaN, Double.NaN);
    }

    Bar(Hue hue, double share, double least, double most) {
        this.share = share;
        this.least = least;
        this.most = most;
        fill = Controls.filled(hue, "bar-fill");
        whisker.setVisible(most > least);
        getStyleClass().add("share-bar");
        getChildren().addAll(fill, whisker);
    }

    @Override
    protected void layoutChildren() {
        fill.resizeRelocate(0, 0, share > 0 ? Math.max(1, x(share)) : 0, getHeight());
        whisker.resizeRelocate(x(least), snapPositionY(getHeight() / 2 - 1), x(most) - x(least), 2);
    }

    private double x(double part) {
        return part > 0 ? snapPositionX(Math.min(1, part) * getWidth()) : 0;
    }
}
