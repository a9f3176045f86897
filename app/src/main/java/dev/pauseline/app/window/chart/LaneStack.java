package dev.pauseline.app.window.chart;

import dev.pauseline.app.window.controls.Controls;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;

/** Shows as many whole lanes as fit, and shares the height among them. It scrolls by lanes, so that none is ever cut. */
final class LaneStack extends Region {
    /** About one notch of a wheel. A touchpad sends many small steps. */
    private static final double SCROLL_PER_LANE = 26;

    private final ScrollBar bar = new ScrollBar();
    private final IntegerProperty first = new SimpleIntegerProperty();
    private final IntegerProperty hidden = new SimpleIntegerProperty();
    private List<? extends Region> lanes = List.of();
    private double scrolled;

    LaneStack() {
        getStyleClass().add("lane-stack");
        bar.setOrientation(Orientation.VERTICAL);
        bar.setBlockIncrement(1);
        bar.setManaged(false);
        bar.valueProperty().addListener((observed, before, value) -> first.set((int) Math.round(value.doubleValue())));
        Controls.watch(
                () -> {
                    bar.setValue(first.get());
                    requestLayout();
                },
                first);
        setOnScroll(event -> {
            scrolled -= event.getDeltaY();
            if (Math.abs(scrolled) >= SCROLL_PER_LANE) {
                scrollBy((int) Math.signum(scrolled));
                scrolled = 0;
            }
        });
    }

    void setLanes(List<? extends Region> shown) {
        lanes = shown;
        getChildren().setAll(shown);
        getChildren().add(bar);
    }

    /** How many lanes are out of sight. */
    ReadOnlyIntegerProperty hiddenProperty() {
        return hidden;
    }

    void scrollWith(LaneStack other) {
        first.bindBidirectional(other.first);
    }

    void scrollBy(int steps) {
        first.set(Math.max(0, Math.min(first.get() + steps, firstToShow(lanes.size() - 1))));
    }

    /** Goes on to the lanes below, or from the last ones back to the first. */
    void turnPage() {
        if (endFrom(first.get()) == lanes.size()) {
            first.set(0);
        } else {
            scrollBy(endFrom(first.get()) - first.get());
        }
    }

    void scrollTo(Region lane) {
        int index = lanes.indexOf(lane);
        if (index >= 0) {
            first.set(Math.min(index, Math.max(first.get(), firstToShow(index))));
        }
    }

    private double leastHeight(int index) {
        return snapSizeY(lanes.get(index).minHeight(getWidth()));
    }

    /** The highest lane that can be at the top while this one is in sight. */
    private int firstToShow(int last) {
        int top = Math.max(0, last);
        while (top > 0 && endFrom(top - 1) > last) {
            top--;
        }
        return top;
    }

    /** The index after the last lane that fits. One is always shown. */
    private int endFrom(int top) {
        int end = top;
        for (double used = 0; end < lanes.size(); end++) {
            used += leastHeight(end);
            if (used > getHeight() && end > top) {
                break;
            }
        }
        return end;
    }

    private boolean grows(int index) {
        return lanes.get(index).getMaxHeight() != USE_PREF_SIZE;
    }

    @Override
    protected double computeMinHeight(double width) {
        return lanes.stream()
                .mapToDouble(lane -> lane.minHeight(getWidth()))
                .max()
                .orElse(0);
    }

    @Override
    protected double computePrefHeight(double width) {
        return computeMinHeight(width);
    }

    @Override
    protected void layoutChildren() {
        int lowest = firstToShow(lanes.size() - 1);
        bar.setMax(lowest);
        scrollBy(0);
        int top = first.get();
        int end = endFrom(top);
        double spare = getHeight();
        int growing = 0;
        for (int i = top; i < end; i++) {
            spare -= leastHeight(i);
            growing += grows(i) ? 1 : 0;
        }
        double y = 0;
        for (int i = 0; i < lanes.size(); i++) {
            Region lane = lanes.get(i);
            lane.setVisible(i >= top && i < end);
            double height = leastHeight(i) + (lane.isVisible() && grows(i) ? Math.floor(spare / growing) : 0);
            lane.resizeRelocate(0, lane.isVisible() ? y : 0, getWidth(), height);
            y += lane.isVisible() ? height : 0;
        }
        hidden.set(lanes.size() - (end - top));
        bar.setVisible(lowest > 0);
        bar.setVisibleAmount((double) lowest * (end - top) / Math.max(1, lanes.size()));
        // It lies in the plots' right margin, so they keep their width.
        bar.resizeRelocate(getWidth() - bar.prefWidth(-1), 0, bar.prefWidth(-1), getHeight());
    }
}
