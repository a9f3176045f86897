package dev.pauseline.app.window.details;

import java.util.List;
import javafx.scene.Node;

/** The content of one page of the drawer. */
interface DrawerPage {
    Node content();

    /** Controls to show beside the page titles while this page is open. */
    default List<Node> tools() {
        return List.of();
    }

    /** Catches up with the run and the visible range. It is called only while the page can be seen. */
    void refresh();

    default void focus() {
        content().requestFocus();
    }
}
