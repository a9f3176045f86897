package dev.pauseline.app.window.overlay;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Banner;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.stats.Spikes;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.overlay.OverlayQuestion;
import dev.pauseline.parsers.overlay.OverlayReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The overlays of one tab. They lie over whichever run it shows, so they outlast a reload. */
public final class Overlays {
    private final Supplier<List<Timeline>> runs;
    private final ReadOnlyObjectWrapper<List<Overlay>> loaded = new ReadOnlyObjectWrapper<>(List.of());
    private final Deque<Load> waiting = new ArrayDeque<>();
    private final Banner progress = new Banner(Feather.TRENDING_UP, "plain");
    private final Banner remarks = new Banner(Feather.ALERT_TRIANGLE, "warning");
    private final Banner misfit = new Banner(Feather.CLOCK, "warning");
    private final VBox bars = new VBox(progress, remarks, misfit);
    private Optional<Overlay> unmet = Optional.empty();
    private @Nullable Window owner;
    private @Nullable Load running;

    public Overlays(Supplier<List<Timeline>> runs) {
        this.runs = runs;
        remarks.setId("overlay-remarks");
    }

    public ReadOnlyObjectProperty<List<Overlay>> loadedProperty() {
        return loaded.getReadOnlyProperty();
    }

    /** How to load them again, with those that are still on their way. */
    public List<OverlaySource> sources() {
        return Stream.concat(
                        loaded.get().stream().map(Overlay::source),
                        Stream.concat(Stream.ofNullable(running), waiting.stream())
                                .filter(load -> load.replaced == null)
                                .map(load -> load.source))
                .toList();
    }

    /** For the pane that shows a run: the lines that go above its charts. Nothing is loaded before there is one. */
    public Node barsIn(Window window) {
        owner = window;
        Platform.runLater(this::startNext);
        return bars;
    }

    /** Reads a file in the background, and asks what it leaves open. It can be called before the tab has a run. */
    public void add(OverlaySource source) {
        waiting.add(
                new Load(source.withFile(Path.of(source.file()).toAbsolutePath().toString()), null));
        startNext();
    }

    public void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Overlay latencies or other timed values");
        File file = chooser.showOpenDialog(owner);
        if (file != null) {
            add(OverlaySource.of(file.getPath()));
        }
    }

    /** Whether a dropped file has timed values, and no GC data. It is read, so keep this off the FX thread. */
    public static boolean canTake(Path file) {
        return Files.isRegularFile(file) && OverlayReader.mayHoldValues(file) && !HeapGuardedReader.holdsGcData(file);
    }

    /** The commands for one overlay's lane. */
    public List<MenuItem> menu(Overlay overlay) {
        return List.of(
                Controls.menuItem(
                        overlay.isLatency() ? "Clock, Slow Limit and Column…" : "Clock, Unit and Column…",
                        () -> change(overlay)),
                Controls.menuItem("Remove This Overlay", () -> {
                    remarks.hide();
                    loaded.set(loaded.get().stream()
                            .filter(other -> !other.equals(overlay))
                            .toList());
                }));
    }

    private void change(Overlay overlay) {
        OverlayDialog.ask(Objects.requireNonNull(owner), overlay).ifPresent(source -> replace(overlay, source));
    }

    private void replace(Overlay overlay, OverlaySource source) {
        waiting.add(new Load(source, overlay));
        startNext();
    }

    /** Stops loading and lets go of the data. */
    public void dispose() {
        waiting.clear();
        if (running != null) {
            running.cancelled = true;
        }
        loaded.set(List.of());
    }

    private void startNext() {
        if (running != null || owner == null || waiting.isEmpty()) {
            return;
        }
        Load load = waiting.remove();
        running = load;
        List<Timeline> known = runs.get();
        Background.run(
                () -> load.read(known),
                overlay -> finish(load, () -> show(overlay, load)),
                failure -> finish(load, () -> explain(failure, load)));
    }

    private void finish(Load load, Runnable outcome) {
        progress.hide();
        if (!load.cancelled) {
            outcome.run();
        }
        running = null;
        startNext();
    }

    private void show(Overlay overlay, Load load) {
        List<Overlay> all = new ArrayList<>(loaded.get());
        int at = IntStream.range(0, all.size())
                .filter(i -> all.get(i).equals(load.replaced)
                        || (load.replaced == null && isSameColumn(all.get(i), overlay)))
                .findFirst()
                .orElse(-1);
        if (at >= 0) {
            all.set(at, overlay);
        } else if (load.replaced == null) {
            all.add(overlay);
        }
        running = null;
        loaded.set(List.copyOf(all));
        remark(overlay);
    }

    private static boolean isSameColumn(Overlay one, Overlay other) {
        return one.source().file().equals(other.source().file())
                && one.content().column().equals(other.content().column());
    }

    /** Offers to shift an overlay that misses the tab's only run, or its pauses. That can change while a run is read or grows. */
    public void check(Timeline shown) {
        Optional<Spikes> first = Spikes.of(shown).stream()
                .filter(spikes -> spikes.skew().isPresent()
                        || (!spikes.overlapsRun() && runs.get().size() == 1))
                .findFirst();
        if (!first.map(Spikes::overlay).equals(unmet)) {
            unmet = first.map(Spikes::overlay);
            first.ifPresentOrElse(this::offerShift, misfit::hide);
        }
    }

    private void offerShift(Spikes spikes) {
        Overlay overlay = spikes.overlay();
        String name = LogText.oneLine(overlay.name()) + ": ";
        spikes.skew()
                .ifPresentOrElse(
                        skew -> misfit.show(
                                name + OverlayText.ofSkew(skew),
                                Controls.whole(Controls.link(
                                        "Shift it",
                                        () -> replace(overlay, overlay.source().withShift(skew.seconds()))))),
                        () -> misfit.show(
                                name + OverlayText.misfit(spikes, TimeFormat.of(spikes.timeline())),
                                Controls.whole(Controls.link("Shift its clock…", () -> change(overlay)))));
    }

    private void remark(Overlay overlay) {
        List<Overlay.Note> notes = overlay.content().notes();
        if (notes.isEmpty()) {
            remarks.hide();
        } else {
            remarks.show(
                    LogText.oneLine(overlay.name() + ": "
                            + notes.stream().map(Overlay.Note::text).collect(Collectors.joining(" "))),
                    Controls.whole(Controls.link("Change…", () -> change(overlay))));
        }
    }

    private void explain(Throwable failure, Load load) {
        Window window = Objects.requireNonNull(owner);
        if (failure instanceof OverlayQuestion question) {
            QuestionDialog.ask(window, question)
                    .ifPresent(answer ->
                            waiting.addFirst(new Load(load.source.with(question.setting(), answer), load.replaced)));
        } else if (failure instanceof IOException) {
            Dialogs.tell(
                    window,
                    "The file cannot be laid over the run",
                    LogText.oneLine(String.valueOf(failure.getMessage())));
        } else {
            Background.unexpected(failure);
        }
    }

    private final class Load implements ReadListener {
        final OverlaySource source;
        final @Nullable Overlay replaced;
        volatile boolean cancelled;
        private final Hyperlink cancel = Controls.whole(Controls.link("Cancel", () -> cancelled = true));

        Load(OverlaySource source, @Nullable Overlay replaced) {
            this.source = source;
            this.replaced = replaced;
        }

        /** Another shift or limit needs no new reading. */
        Overlay read(List<Timeline> known) throws IOException {
            return replaced != null && replaced.source().answers().equals(source.answers())
                    ? new Overlay(source, replaced.content())
                    : HeapGuardedReader.readOverlay(source, known, this);
        }

        @Override
        public void progress(double fraction, Supplier<List<Timeline>> soFar) {
            Platform.runLater(() -> showProgress(fraction));
        }

        private void showProgress(double fraction) {
            progress.show(
                    "Reading " + LogText.oneLine(new File(source.file()).getName()) + "…"
                            + (fraction > 0 ? " " + (int) (100 * fraction) + "%" : ""),
                    cancel);
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }
    }
}
