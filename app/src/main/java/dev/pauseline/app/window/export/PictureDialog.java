package dev.pauseline.app.window.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/** Asks which lanes to export as a picture, and how, over a preview of it. */
final class PictureDialog {
    private static final ButtonType COPY = new ButtonType("Copy", ButtonBar.ButtonData.OTHER);
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
    private static final int PREVIEW_WIDTH = 720;
    private static final int PREVIEW_HEIGHT = 405;

    enum Kind {
        PNG("PNG", 1),
        PNG_2X("PNG 2x", 2),
        SVG("SVG", 1);

        final String label;
        final int scale;

        Kind(String label, int scale) {
            this.label = label;
            this.scale = scale;
        }
    }

    record Choice(Picture picture, Kind kind, boolean toClipboard) {}

    private final Viewpoint viewpoint;
    private final List<Lane> lanes;
    private final ChoiceBox<String> which = new ChoiceBox<>();
    private final CheckBox verdict = new CheckBox("With the verdict");
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.PNG_2X);
    private final ObjectProperty<Theme> theme;

    PictureDialog(Viewpoint viewpoint, List<Lane> lanes) {
        this.viewpoint = viewpoint;
        this.lanes = lanes;
        theme = new SimpleObjectProperty<>(viewpoint.theme());
        verdict.setId("export-verdict");
        verdict.setSelected(viewpoint
                .diagnosis()
                .flatMap(diagnosis -> diagnosis.worstWithin(viewpoint.range()))
                .isPresent());
        which.setId("export-lanes");
        which.setAccessibleText("Lanes to export");
        which.getItems().add(lanes.size() == 1 ? lanes.get(0).title() : "All visible lanes");
        if (lanes.size() > 1) {
            lanes.forEach(lane -> which.getItems().add(lane.title()));
        }
        which.getSelectionModel().selectFirst();
    }

    Optional<Choice> ask(Window owner) {
        ImageView preview = new ImageView();
        preview.setId("export-preview");
        preview.setAccessibleText("Preview");
        preview.setFitWidth(PREVIEW_WIDTH);
        preview.setFitHeight(PREVIEW_HEIGHT);
        preview.setPreserveRatio(true);
        StackPane mat = Controls.styled(new StackPane(preview), "preview");
        mat.setMinHeight(PREVIEW_HEIGHT + 18);
        Latest<Image> previews = new Latest<>(preview::setImage);
        double scale = owner.getOutputScaleX() * PREVIEW_WIDTH / Picture.USUAL_WIDTH;
        Controls.watch(
                () -> {
                    Picture picture = picture();
                    previews.compute(() -> SwingFXUtils.toFXImage(ChartImage.render(picture, 2 * scale), null));
                },
                which.valueProperty(),
                verdict.selectedProperty(),
                theme);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Export a picture",
                Controls.column(
                        Controls.row(
                                which,
                                verdict,
                                Controls.spacer(),
                                new Choices<>(
                                        List.of(Theme.values()),
                                        shade -> shade == Theme.DARK ? "Dark" : "Light",
                                        theme),
                                new Choices<>(List.of(Kind.values()), chosen -> chosen.label, kind)),
                        mat),
                COPY,
                SAVE,
                ButtonType.CANCEL);
        dialog.getDialogPane().setPrefWidth(PREVIEW_WIDTH + 56);
        dialog.getDialogPane().lookupButton(COPY).setId("copy-picture");
        dialog.getDialogPane().lookupButton(COPY).disableProperty().bind(kind.isEqualTo(Kind.SVG));
        return dialog.showAndWait()
                .filter(button -> !button.equals(ButtonType.CANCEL))
                .map(button -> new Choice(picture(), kind.get(), button.equals(COPY)));
    }

    private Picture picture() {
        int chosen = which.getSelectionModel().getSelectedIndex();
        return Picture.of(viewpoint.in(theme.get()), chosen <= 0 ? lanes : List.of(lanes.get(chosen - 1)))
                .captioned(verdict.isSelected());
    }
}
