package dev.pauseline.app.window.controls;

import dev.pauseline.model.findings.Severity;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** How a severity looks in the window. */
public final class Severities {
    private Severities() {}

    public static Node icon(Severity severity) {
        Node icon = Controls.icon(
                switch (severity) {
                    case CRITICAL -> Feather.ALERT_OCTAGON;
                    case WARNING -> Feather.ALERT_TRIANGLE;
                    case NOTE -> Feather.INFO;
                },
                styleClass(severity));
        icon.setAccessibleText(severity.label());
        return icon;
    }

    public static String styleClass(Severity severity) {
        return switch (severity) {
            case CRITICAL -> "danger";
            case WARNING -> "warning";
            case NOTE -> "neutral";
        };
    }
}
