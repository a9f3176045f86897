package dev.pauseline.app.window;

import dev.pauseline.app.product.Version;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.app.window.controls.Dialogs;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;

/** Says which Pauseline this is, and what it runs on. */
final class About {
    static final String PURPOSE = "What the garbage collector did, and why.";

    private About() {}

    static void show(Stage owner) {
        Node text = Controls.column(
                Controls.label("Pauseline " + Version.number(), "heading"),
                Controls.label(PURPOSE),
                Controls.paragraph(platform(), "muted"),
                Controls.paragraph("Built with JavaFX, JFreeChart, ControlsFX, AtlantaFX and Feather icons.", "muted"),
                Controls.link(
                        "Copy version details",
                        () -> Copying.copy(owner.getScene().getRoot(), versions(), "the version details")));
        Node content = Controls.styled(Controls.row(Appearance.logo(64), text), "about");
        Dialogs.of(owner, "About Pauseline", content, ButtonType.CLOSE).show();
    }

    static String versions() {
        return "Pauseline " + Version.number() + "\n" + platform();
    }

    private static String platform() {
        return "Java " + System.getProperty("java.version") + ", JavaFX " + System.getProperty("javafx.version") + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }
}
