package dev.pauseline.app.window.controls;

import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What to try, with a button that copies each remedy's flags. */
public final class Remedies {
    private Remedies() {}

    public static List<Node> of(List<Remedy> remedies) {
        return remedies.stream().map(Remedies::of).toList();
    }

    private static Node of(Remedy remedy) {
        VBox box = Controls.styled(new VBox(Controls.paragraph(remedy.advice())), "remedy");
        if (!remedy.flags().isEmpty()) {
            String flags = String.join(" ", remedy.flags());
            box.getChildren()
                    .add(Controls.row(
                            Controls.paragraph(flags, "flags"),
                            Controls.iconButton(
                                    "Copy " + flags, Feather.COPY, () -> Copying.copy(box, flags, "the flags"))));
        }
        return box;
    }
}
