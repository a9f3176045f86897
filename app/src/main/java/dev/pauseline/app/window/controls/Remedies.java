package dev.pauseline.app.window.controls;

import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;

/** What to try, with a button that copies each remedy's flags. */
public final class Remedies {
    private static final int LONGEST_PIECE = 32;

    private Remedies() {}

    public static List<Node> of(List<Remedy> remedies) {
        return remedies.stream()
                .map(remedy -> of(remedy.advice(), String.join(" ", remedy.flags())))
                .toList();
    }

    /** The flags may be empty. */
    public static Node of(String advice, String flags) {
        VBox box = Controls.styled(new VBox(Controls.paragraph(advice)), "remedy");
        if (!flags.isEmpty()) {
            box.getChildren()
                    .add(Controls.row(
                            unbroken(flags),
                            Controls.iconButton(
                                    "Copy " + flags, Feather.COPY, () -> Copying.copy(box, flags, "the flags"))));
        }
        return box;
    }

    /** A label would break a long flag at any letter. These pieces break only after a space, "=" or a comma. */
    private static Node unbroken(String flags) {
        TextFlow pieces = new TextFlow(Stream.of(flags.split("(?<=[ ,])"))
                .flatMap(piece -> piece.length() > LONGEST_PIECE ? Stream.of(piece.split("(?<==)")) : Stream.of(piece))
                .map(Controls::label)
                .toArray(Node[]::new));
        pieces.setMaxHeight(TextFlow.USE_PREF_SIZE);
        return Controls.styled(pieces, "flags");
    }
}
