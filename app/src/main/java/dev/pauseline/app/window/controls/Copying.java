package dev.pauseline.app.window.controls;

import dev.pauseline.app.format.LogText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Puts text and tables on the clipboard. */
public final class Copying {
    private Copying() {}

    /** Copies, and says "Copied " and what. */
    public static void copy(Node from, String text, String what) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, LogText.markedLines(text)));
        Notice.show(from, "Copied " + what);
    }

    /** Ctrl+C or Cmd+C. With Shift it is the menu's shortcut for the charts. */
    public static boolean isCopyKey(KeyEvent key) {
        return key.isShortcutDown() && !key.isShiftDown() && key.getCode() == KeyCode.C;
    }

    /** One row as a spreadsheet pastes it. */
    public static String tabSeparated(List<String> cells) {
        return cells.stream().map(Copying::inert).collect(Collectors.joining("\t"));
    }

    /** Text from a log must not split a cell or become a formula. */
    private static String inert(String cell) {
        String text = LogText.oneLine(cell);
        String start = text.stripLeading();
        // A signed figure or a JVM flag also starts with a sign, but calls nothing.
        boolean formula = start.matches("[=@\"].*|[+-].*[(|!].*");
        return formula ? "'" + text : text;
    }
}
