package dev.pauseline.app.window.export;

import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.Exportable;
import dev.pauseline.app.export.OutputFile;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.stage.Window;

/** Exports a view of several runs, or of a heap dump, as it stands. */
public final class SeveralRunsExports implements Exporter {
    private static final int SCALE = 2;

    /** The view at one moment. Its parts are asked for off the FX thread. */
    public record Snapshot(String name, Supplier<Exportable> content, Optional<OutputFile.Content> table) {}

    private final Node view;
    private final String what;
    private final Supplier<Snapshot> snapshot;

    /** {@code what} ends the name of each file. */
    public SeveralRunsExports(Node view, String what, Supplier<Snapshot> snapshot) {
        this.view = view;
        this.what = what;
        this.snapshot = snapshot;
    }

    @Override
    public void savePicture() {
        Snapshot now = snapshot.get();
        Exports.save(
                owner(),
                now.name(),
                what,
                ".png",
                out -> out.write(ChartImage.png(now.content().get().picture(), SCALE)));
    }

    /** For a view that has a button of its own for it. */
    public void saveSvg() {
        Snapshot now = snapshot.get();
        Exports.save(
                owner(),
                now.name(),
                what,
                ".svg",
                out -> out.write(ChartImage.svg(now.content().get().picture()).getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public void copyPicture() {
        Snapshot now = snapshot.get();
        Exports.copy(owner(), () -> now.content().get().picture(), 1);
    }

    @Override
    public void saveReport() {
        Snapshot now = snapshot.get();
        Exports.save(
                owner(), now.name(), what, ".html", out -> now.content().get().writeReport(out));
    }

    @Override
    public Optional<String> csvName() {
        return snapshot.get().table().map(table -> "Table");
    }

    @Override
    public void saveCsv() {
        Snapshot now = snapshot.get();
        now.table().ifPresent(table -> Exports.save(owner(), now.name(), what, ".csv", table));
    }

    private Window owner() {
        return view.getScene().getWindow();
    }
}
