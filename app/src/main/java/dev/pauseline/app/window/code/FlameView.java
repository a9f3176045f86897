package dev.pauseline.app.window.code;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.FlamePainter;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.model.profile.FlameNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;

/** Shows a flame graph. A click or Enter zooms to a box, the arrow keys move among them, and Escape zooms out. */
public final class FlameView extends Region {
    private static final int MARGIN = 6;

    /** Rows that stay in view above the first that branches. */
    private static final int TRUNK_ROWS = 2;

    private static final double TRUNK_SHARE = 0.9;

    private final ObservableValue<Theme> theme;
    private final Canvas canvas = new Canvas();
    private final ScrollBar scroll = new ScrollBar();
    private final Region outline = Controls.styled(new Region(), "flame-outline");
    private final ReadOnlyStringWrapper pointedAt = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper zoomed = new ReadOnlyBooleanWrapper();
    private @Nullable Flame flame;
    private List<Flame.Box> boxes = List.of();
    private Flame.@Nullable Box current;
    private boolean scrollPastTrunk;
    private Consumer<FlameNode> chosen = node -> {};

    public FlameView(ObservableValue<Theme> theme) {
        this.theme = theme;
        setId("flame-graph");
        setAccessibleText("Flame graph. The arrow keys move, Enter zooms in and Escape zooms out.");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        scroll.setOrientation(Orientation.VERTICAL);
        scroll.setUnitIncrement(Flame.ROW_HEIGHT);
        outline.setMouseTransparent(true);
        outline.setVisible(false);
        getChildren().addAll(canvas, outline, scroll);
        getChildren().forEach(child -> child.setManaged(false));
        Controls.watch(this::paint, theme, scroll.valueProperty());
        canvas.setOnMouseMoved(move -> point(boxAt(move.getX(), move.getY()).orElse(null)));
        canvas.setOnMouseExited(exit -> point(null));
        canvas.setOnMouseClicked(click -> {
            requestFocus();
            if (click.getButton() == MouseButton.PRIMARY) {
                boxAt(click.getX(), click.getY()).ifPresent(this::choose);
            }
        });
        setOnScroll(wheel -> scrollTo(scroll.getValue() - wheel.getDeltaY()));
        setOnKeyPressed(this::keyPressed);
    }

    /** The full name and the figures of the box under the pointer; empty if there is none. */
    public ReadOnlyStringProperty pointedAtProperty() {
        return pointedAt.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty zoomedProperty() {
        return zoomed.getReadOnlyProperty();
    }

    /** With its zoom. */
    public Flame flame() {
        return Objects.requireNonNull(flame);
    }

    /** A graph of the same subject keeps the zoom and the scrolling. */
    public void show(Flame next, boolean sameSubject) {
        scrollPastTrunk |= !sameSubject;
        flame = sameSubject && flame != null ? next.zoomedTo(flame.zoom()) : next;
        zoomTo(flame.zoom());
    }

    public void zoomTo(List<String> path) {
        flame = flame().zoomedTo(path);
        zoomed.set(!path.isEmpty());
        requestLayout();
    }

    /** Is told of each box that the user zooms to. */
    public void setOnChosen(Consumer<FlameNode> action) {
        chosen = action;
    }

    private void choose(Flame.Box box) {
        zoomTo(box.path());
        chosen.accept(box.node());
    }

    @Override
    protected void layoutChildren() {
        double barWidth = scroll.prefWidth(-1);
        canvas.setWidth(Math.max(0, Math.floor(getWidth() - barWidth)));
        canvas.setHeight(Math.floor(getHeight()));
        scroll.resizeRelocate(canvas.getWidth(), 0, barWidth, getHeight());
        if (flame == null || getHeight() <= 0) {
            return;
        }
        List<String> pointed = current == null ? null : current.path();
        boxes = flame.boxes(Math.max(1, canvas.getWidth() - MARGIN));
        double height = (boxes.get(boxes.size() - 1).row() + 1) * Flame.ROW_HEIGHT;
        scroll.setMax(Math.max(0, Math.ceil((height - getHeight()) / Flame.ROW_HEIGHT) * Flame.ROW_HEIGHT));
        scroll.setVisibleAmount(scroll.getMax() * getHeight() / height);
        scroll.setBlockIncrement(getHeight());
        scroll.setVisible(scroll.getMax() > 0);
        scrollTo(scrollPastTrunk ? (trunkRows() - TRUNK_ROWS) * Flame.ROW_HEIGHT : scroll.getValue());
        scrollPastTrunk = false;
        current = boxes.stream()
                .filter(box -> pointed != null
                        && box.row() == pointed.size()
                        && box.path().equals(pointed))
                .findFirst()
                .orElse(null);
        paint();
    }

    /** A server's stacks begin with dozens of frames that they all share. */
    private int trunkRows() {
        return (int) boxes.stream()
                .filter(box -> box.width() >= TRUNK_SHARE * boxes.get(0).width())
                .count();
    }

    private void scrollTo(double offset) {
        scroll.setValue(Math.max(0, Math.min(scroll.getMax(), offset)));
    }

    private int top() {
        return (int) -scroll.getValue();
    }

    private void paint() {
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (flame != null) {
            FXGraphics2D g2 = new FXGraphics2D(canvas.getGraphicsContext2D());
            new FlamePainter(g2, flame, theme.getValue()).paint(boxes, MARGIN, top(), (int) canvas.getHeight());
            point(current);
        }
    }

    private Optional<Flame.Box> boxAt(double x, double y) {
        int row = (int) (y - top()) / Flame.ROW_HEIGHT;
        return boxes.stream()
                .filter(box -> box.row() == row && x - MARGIN >= box.x() && x - MARGIN < box.x() + box.width())
                .findFirst();
    }

    private void point(Flame.@Nullable Box box) {
        current = box;
        double y = box == null ? Double.NaN : top() + box.row() * Flame.ROW_HEIGHT;
        outline.setVisible(y >= 0 && y + Flame.ROW_HEIGHT <= getHeight() + 1);
        if (box != null) {
            outline.resizeRelocate(
                    MARGIN + Math.rint(box.x()), y, Math.max(2, Math.rint(box.width()) - 1), Flame.ROW_HEIGHT - 1);
        }
        pointedAt.set(
                box == null
                        ? ""
                        : flame().amount(box.node()) + " · "
                                + LogText.oneLine(box.node().frame().full()));
    }

    private void keyPressed(KeyEvent key) {
        if (boxes.isEmpty() || (key.isShortcutDown() && !Copying.isCopyKey(key))) {
            return;
        }
        Flame.Box from = Objects.requireNonNullElse(current, boxes.get(0));
        int place = boxes.indexOf(from);
        switch (key.getCode()) {
            case UP -> moveTo(Objects.requireNonNullElse(from.parent(), from));
            case DOWN ->
                moveTo(boxes.stream()
                        .filter(box ->
                                box.parent() != null && box.parent().node().equals(from.node()))
                        .findFirst()
                        .orElse(from));
            case LEFT, RIGHT -> {
                Flame.Box next = boxes.get(Math.max(
                        0, Math.min(boxes.size() - 1, place + (key.getCode() == KeyCode.LEFT ? -1 : 1))));
                moveTo(next.row() == from.row() ? next : from);
            }
            case ENTER -> choose(from);
            case ESCAPE -> {
                if (!zoomed.get()) {
                    return;
                }
                zoomTo(List.of());
            }
            default -> {
                if (!Copying.isCopyKey(key)) {
                    return;
                }
                Copying.copy(this, from.node().frame().full(), "the name");
            }
        }
        key.consume();
    }

    private void moveTo(Flame.Box box) {
        double y = box.row() * Flame.ROW_HEIGHT;
        scrollTo(Math.max(y + Flame.ROW_HEIGHT - getHeight(), Math.min(y, scroll.getValue())));
        point(box);
        setAccessibleHelp(pointedAt.get());
    }
}
