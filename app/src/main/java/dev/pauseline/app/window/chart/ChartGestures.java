package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Target;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** What the mouse and the keys do in the lanes. All of it acts on the time axis alone. */
final class ChartGestures {
    private static final double SHORTEST_DRAG = 5;
    private static final double ZOOM_PER_WHEEL_PIXEL = 0.006;
    private static final double KEY_ZOOM = 1.6;
    private static final double KEY_PAN = 0.2;

    private final RunView view;
    private final ChartOverlay overlay;
    private final Node focusOwner;
    private double pressedX;
    private double lastX;

    ChartGestures(RunView view, ChartOverlay overlay, Node focusOwner) {
        this.view = view;
        this.overlay = overlay;
        this.focusOwner = focusOwner;
    }

    void listenTo(LanePlot plot) {
        plot.addEventHandler(MouseEvent.MOUSE_MOVED, event -> overlay.showCrosshair(event.getX()));
        plot.addEventHandler(MouseEvent.MOUSE_EXITED, event -> overlay.hideCrosshair());
        plot.setOnMousePressed(event -> {
            focusOwner.requestFocus();
            pressedX = event.getX();
            lastX = event.getX();
            event.consume();
        });
        plot.setOnMouseDragged(this::drag);
        plot.setOnMouseReleased(event -> release(plot, event));
        plot.setOnScroll(this::scroll);
        plot.setOnZoom(event -> view.zoom(1 / event.getZoomFactor(), overlay.timeAt(event.getX())));
    }

    private static boolean pans(MouseEvent event) {
        return event.getButton() == MouseButton.MIDDLE || event.isShiftDown();
    }

    private void drag(MouseEvent event) {
        if (pans(event)) {
            overlay.hideCrosshair();
            view.pan((lastX - event.getX()) / overlay.plotWidth());
            lastX = event.getX();
        } else if (event.getButton() == MouseButton.PRIMARY && Math.abs(event.getX() - pressedX) >= SHORTEST_DRAG) {
            overlay.showDrag(pressedX, event.getX());
        }
    }

    private void release(LanePlot plot, MouseEvent event) {
        overlay.hideDrag();
        if (event.getButton() != MouseButton.PRIMARY || pans(event)) {
            return;
        }
        if (Math.abs(event.getX() - pressedX) >= SHORTEST_DRAG) {
            view.zoomTo(overlay.between(pressedX, event.getX()));
        } else if (event.getClickCount() == 2) {
            view.fitAll();
        } else {
            plot.targetAt(event.getX(), event.getY())
                    .map(Target::eventId)
                    .filter(id -> id >= 0)
                    .ifPresent(view::select);
        }
    }

    private void scroll(ScrollEvent event) {
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            view.pan(-event.getDeltaX() / overlay.plotWidth());
        } else if (event.getDeltaY() != 0) {
            view.zoom(Math.exp(-event.getDeltaY() * ZOOM_PER_WHEEL_PIXEL), overlay.timeAt(event.getX()));
        }
        overlay.showCrosshair(event.getX());
        event.consume();
    }

    void press(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> move(-1, event.isShiftDown());
            case RIGHT -> move(1, event.isShiftDown());
            case UP, PLUS, ADD, EQUALS -> view.zoom(1 / KEY_ZOOM);
            case DOWN, MINUS, SUBTRACT -> view.zoom(KEY_ZOOM);
            case HOME, DIGIT0 -> view.fitAll();
            case END -> view.backToNow();
            case L -> view.selectLongest();
            case ESCAPE -> view.clearSelection();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void move(int direction, boolean pan) {
        if (pan) {
            view.pan(direction * KEY_PAN);
        } else {
            view.step(direction);
        }
    }
}
