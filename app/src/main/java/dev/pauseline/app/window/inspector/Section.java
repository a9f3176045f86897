package dev.pauseline.app.window.inspector;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A titled part of the inspector. */
final class Section extends VBox {
    private final HBox header;

    Section(String title, Node... content) {
        getStyleClass().add("section");
        header = Controls.row(Controls.whole(Controls.label(title, "section-title")), Controls.spacer());
        getChildren().add(header);
        getChildren().addAll(content);
    }

    /** The three blocks that a story is told in, less those that are empty. */
    static List<Node> blocks(List<Node> happened, List<Node> why, List<Node> toDo) {
        return Stream.of(
                        unlessEmpty("What happened", happened),
                        unlessEmpty("Why", why),
                        unlessEmpty("What to do", toDo))
                .flatMap(Optional::stream)
                .map(block -> Controls.styled(block, "block"))
                .toList();
    }

    static Optional<Node> unlessEmpty(String title, List<Node> content) {
        return content.isEmpty() ? Optional.empty() : Optional.of(new Section(title, content.toArray(Node[]::new)));
    }

    /** With a button that copies the grid. */
    static Section of(String title, Grid grid, Node... notes) {
        Section section = new Section(title, grid);
        section.getChildren().addAll(notes);
        return section.copying(title, grid.text());
    }

    Section copying(String title, String text) {
        String what = "the table \"" + title + "\"";
        return withTools(
                Controls.iconButton("Copy " + what, Feather.COPY, () -> Copying.copy(this, text + "\n", what)));
    }

    Section withTools(Node... tools) {
        header.getChildren().addAll(tools);
        return this;
    }
}
