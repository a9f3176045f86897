package dev.pauseline.app.window.details;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.RawLines;
import java.util.List;
import javafx.scene.Node;

/** The selected event's lines at the full width of the window. */
final class LinesPage implements DrawerPage {
    private final RunView view;
    private final RawLines lines = new RawLines();

    LinesPage(RunView view) {
        this.view = view;
    }

    @Override
    public Node content() {
        return lines;
    }

    @Override
    public List<Node> tools() {
        return List.of(lines.location(), lines.copyButton());
    }

    @Override
    public void refresh() {
        lines.show(view.timeline(), view.selectionProperty().get());
    }
}
