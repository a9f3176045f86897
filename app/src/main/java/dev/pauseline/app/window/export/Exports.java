package dev.pauseline.app.window.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.EventsCsv;
import dev.pauseline.app.export.HtmlReport;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.export.PictureDialog.Kind;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Window;

/** Exports what a run's view shows. */
public final class Exports {
    private final RunView view;
    private final Window owner;

    public Exports(RunView view, Window owner) {
        this.view = view;
        this.owner = owner;
    }

    public void savePicture() {
        askForPicture(view.lanesProperty().get());
    }

    public void copyPicture() {
        copy(Picture.of(view.viewpoint(), view.lanesProperty().get()), 1);
    }

    public void saveEvents() {
        Viewpoint shown = view.viewpoint();
        save("events", ".csv", out -> EventsCsv.write(shown.timeline(), shown.range(), out));
    }

    public void saveReport() {
        Picture picture = Picture.of(view.viewpoint(), view.lanesProperty().get());
        save("report", ".html", out -> HtmlReport.write(picture, out));
    }

    /** The commands that export one lane. */
    public List<MenuItem> laneMenu(Lane lane) {
        return List.of(
                Controls.menuItem("Export This Lane…", () -> askForPicture(List.of(lane))),
                Controls.menuItem("Copy as Picture", () -> copy(Picture.of(view.viewpoint(), List.of(lane)), 1)));
    }

    private void askForPicture(List<Lane> lanes) {
        if (lanes.isEmpty()) {
            Notice.show(owner.getScene().getRoot(), "Choose a lane first.");
            return;
        }
        new PictureDialog(view.viewpoint(), lanes).ask(owner).ifPresent(choice -> {
            Picture picture = choice.picture();
            String what = picture.lanes().size() == 1 ? picture.lanes().get(0).id() : "charts";
            if (choice.toClipboard()) {
                copy(picture, choice.kind().scale);
            } else if (choice.kind() == Kind.SVG) {
                save(what, ".svg", out -> out.write(ChartImage.svg(picture).getBytes(StandardCharsets.UTF_8)));
            } else {
                save(what, ".png", out -> out.write(ChartImage.png(picture, choice.kind().scale)));
            }
        });
    }

    private void copy(Picture picture, int scale) {
        Background.run(
                () -> SwingFXUtils.toFXImage(ChartImage.render(picture, scale), null),
                image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    Notice.show(owner.getScene().getRoot(), "Copied the picture");
                },
                failure -> Dialogs.notWritten(owner, "The picture was not copied", failure));
    }

    private void save(String what, String suffix, OutputFile.Content content) {
        String source = view.timeline().name().replaceFirst("\\.(log|txt|jfr|xml|csv)\\b.*", "");
        Saving.ask(owner, source.replaceAll("[^\\p{L}\\d._-]+", "-") + "-" + what, suffix)
                .ifPresent(saving -> saving.write(content));
    }
}
