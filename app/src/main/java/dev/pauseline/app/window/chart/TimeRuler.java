package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.TimeScale;
import dev.pauseline.app.chart.paint.PlotArea;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** The time axis that the linked lanes share. */
final class TimeRuler extends Pane {
    private static final int HEIGHT = 16;

    private final RunView view;
    private final ObservableDoubleValue laneWidth;

    TimeRuler(RunView view, ObservableDoubleValue laneWidth) {
        this.view = view;
        this.laneWidth = laneWidth;
        getStyleClass().add("time-ruler");
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        Redraw redraw = new Redraw(this::draw);
        view.onChange(redraw::request);
        laneWidth.addListener((property, before, after) -> redraw.request());
    }

    private void draw() {
        int width = PlotArea.widthWithin(laneWidth.get());
        Scale scale = TimeScale.of(view.range(), view.timeFormat(), width);
        while (getChildren().size() < scale.ticks().size()) {
            Label label = new Label();
            label.getStyleClass().add("time-tick");
            // Centred on its tick, unless it would then run over the edge.
            label.translateXProperty()
                    .bind(Bindings.createDoubleBinding(
                            () -> Math.floor(Math.min(
                                    -label.getWidth() / 2,
                                    laneWidth.get() - 2 - label.getWidth() - label.getLayoutX())),
                            label.widthProperty(),
                            label.layoutXProperty()));
            getChildren().add(label);
        }
        getChildren().remove(scale.ticks().size(), getChildren().size());
        for (int i = 0; i < scale.ticks().size(); i++) {
            Scale.Tick tick = scale.ticks().get(i);
            Label label = (Label) getChildren().get(i);
            label.setText(tick.label());
            label.setLayoutX(Math.rint(PlotArea.LEFT_MARGIN + scale.fraction(tick.value()) * width));
        }
    }
}
