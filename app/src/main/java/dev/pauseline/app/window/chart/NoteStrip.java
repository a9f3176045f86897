package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.paint.NotePainter;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.controls.Controls;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jfree.fx.FXGraphics2D;

/** The labels of the notes, above the lanes. It takes no room while the run has none. */
final class NoteStrip extends Pane {
    private final RunView view;
    private final ObservableDoubleValue laneWidth;
    private final Canvas canvas = new Canvas();
    private Consumer<Note> onClick = note -> {};

    NoteStrip(RunView view, ObservableDoubleValue laneWidth) {
        this.view = view;
        this.laneWidth = laneWidth;
        setId("note-strip");
        setMinSize(0, USE_PREF_SIZE);
        setPrefSize(0, 0);
        Redraw redraw = new Redraw(this::draw);
        view.onChange(redraw::request);
        laneWidth.addListener((property, before, after) -> redraw.request());
    }

    void setOnClick(Consumer<Note> action) {
        onClick = action;
    }

    private void draw() {
        getChildren().clear();
        if (view.notesProperty().get().isEmpty()) {
            setPrefHeight(0);
        } else {
            NotePainter painter = new NotePainter(
                    new FXGraphics2D(canvas.getGraphicsContext2D()), view.viewpoint(), (int) laneWidth.get());
            List<NotePainter.Label> labels = painter.labels();
            setPrefHeight(NotePainter.stripHeight(labels));
            canvas.setWidth(laneWidth.get());
            canvas.setHeight(getPrefHeight());
            canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            painter.paintStrip(labels);
            getChildren().add(canvas);
            labels.forEach(label -> getChildren().add(target(label)));
        }
    }

    private Node target(NotePainter.Label label) {
        Note note = label.of().note();
        Region target = Controls.styled(new Region(), "note-label");
        target.setManaged(false);
        target.resizeRelocate(
                label.box().getX(),
                label.box().getY(),
                label.box().getWidth(),
                label.box().getHeight());
        target.setAccessibleText(note.line());
        target.setOnMouseEntered(event -> Tooltip.install(
                target, Controls.tooltip(note.when(view.timeFormat()) + "\n" + LogText.markedLines(note.text()))));
        target.setOnMouseClicked(event -> onClick.accept(note));
        return target;
    }
}
