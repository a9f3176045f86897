package dev.pauseline.app.window.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.CollapsedStacks;
import dev.pauseline.app.export.EventsCsv;
import dev.pauseline.app.export.HtmlReport;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.export.PictureDialog.Kind;
import dev.pauseline.model.profile.FlameGraph;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Window;

/** Exports what a run's view shows. */
public final class Exports implements Exporter {
    private final RunView view;
    private final Window owner;

    public Exports(RunView view, Window owner) {
        this.view = view;
        this.owner = owner;
    }

    @Override
    public void savePicture() {
        askForPicture(view.lanesProperty().get());
    }

    @Override
    public void copyPicture() {
        copy(Picture.of(view.viewpoint(), view.lanesProperty().get()), 1);
    }

    @Override
    public Optional<String> csvName() {
        return Optional.of("Events");
    }

    @Override
    public void saveCsv() {
        Viewpoint shown = view.viewpoint();
        save("events", ".csv", out -> EventsCsv.write(shown.timeline(), shown.range(), out));
    }

    @Override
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

    /** The commands that export a flame graph, as it is when one of them is chosen. */
    public List<MenuItem> flameMenu(Supplier<Paintable> picture, Supplier<FlameGraph> graph) {
        return List.of(
                Controls.menuItem("Copy as Picture", () -> copy(picture.get(), 1)),
                Controls.menuItem("Save as PNG…", () -> savePng("flame-graph", picture.get(), Kind.PNG_2X.scale)),
                Controls.menuItem("Save as SVG…", () -> saveSvg("flame-graph", picture.get())),
                Controls.menuItem("Save as Collapsed Stacks…", () -> {
                    FlameGraph shown = graph.get();
                    save("stacks", ".collapsed", out -> CollapsedStacks.write(shown, out));
                }));
    }

    private void savePng(String what, Paintable picture, int scale) {
        save(what, ".png", out -> out.write(ChartImage.png(picture, scale)));
    }

    private void saveSvg(String what, Paintable picture) {
        save(what, ".svg", out -> out.write(ChartImage.svg(picture).getBytes(StandardCharsets.UTF_8)));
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
                saveSvg(what, picture);
            } else {
                savePng(what, picture, choice.kind().scale);
            }
        });
    }

    private void copy(Paintable picture, int scale) {
        copy(owner, () -> picture, scale);
    }

    static void copy(Window owner, Supplier<Paintable> picture, int scale) {
        Background.run(
                () -> SwingFXUtils.toFXImage(ChartImage.render(picture.get(), scale), null),
                image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    Notice.show(owner.getScene().getRoot(), "Copied the picture");
                },
                failure -> Dialogs.notWritten(owner, "The picture was not copied", failure));
    }

    private void save(String what, String suffix, OutputFile.Content content) {
        save(owner, view.timeline().name(), what, suffix, content);
    }

    static void save(Window owner, String name, String what, String suffix, OutputFile.Content content) {
        String source = name.replaceFirst("\\.(log|txt|jfr|xml|csv|hprof)\\b.*", "");
        Saving.ask(owner, source.replaceAll("[^\\p{L}\\d._-]+", "-") + "-" + what, suffix)
                .ifPresent(saving -> saving.write(content));
    }
}
