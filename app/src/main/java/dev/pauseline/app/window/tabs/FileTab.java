package dev.pauseline.app.window.tabs;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Banner;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import dev.pauseline.parsers.files.RotatedNames;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.read.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A tab on files: it reads them with progress, and offers the other parts of a rotated log. */
public final class FileTab extends SourceTab {
    private static final Path STANDARD_INPUT = Path.of("-");
    private final boolean remembered;
    private final Banner offer = new Banner(Feather.LAYERS, "accent");
    private final Banner incomplete = new Banner(Feather.ALERT_TRIANGLE, "warning");
    private final Banner notReloaded = new Banner(Feather.ALERT_TRIANGLE, "warning");
    private final Hyperlink cancel = Controls.link("Cancel", this::cancel);
    private final FollowSwitch follow = new FollowSwitch(this);
    private volatile List<Path> paths;
    private volatile boolean readInPart;
    private @Nullable BackgroundRead reading;

    /** Holds the raw lines of packed input. The tabs that came of one read share it. */
    private @Nullable Spool spool;

    /** The spool of a read that has shown nothing yet. Until it does, the tab keeps what it had. */
    private @Nullable Spool nextSpool;

    private FileTab(List<Path> paths, boolean remembered, Settings settings) {
        super(PathNames.of(paths), settings);
        this.paths = paths;
        this.remembered = remembered && !paths.contains(STANDARD_INPUT);
        cancel.setId("cancel-reading");
        Controls.setShown(cancel, false);
        bars.getChildren().addAll(offer, notReloaded, incomplete);
        status.getRightItems().addAll(cancel, follow);
    }

    /** Starts reading. Two files that turn out to be a run each get a tab each. */
    public static FileTab reading(List<Path> paths, Settings settings) {
        FileTab tab = new FileTab(paths, true, settings);
        tab.reload();
        return tab;
    }

    /** For temporary copies, and for what someone else points to, which have no place among the recent files. */
    public static FileTab unlisted(List<Path> paths, Settings settings) {
        FileTab tab = new FileTab(paths, false, settings);
        tab.reload();
        return tab;
    }

    @Override
    public List<Path> paths() {
        return paths;
    }

    @Override
    public boolean canReload() {
        return !paths.contains(STANDARD_INPUT);
    }

    @Override
    public void reload() {
        read(paths);
    }

    @Override
    public void setWatching(Watching watching) {
        follow.watching = watching;
    }

    @Override
    public boolean hasFollowedItsFile() {
        return follow.hasFollowed;
    }

    /** Whoever opens it has no banner to tell them that it is only a part. */
    @Override
    public Optional<Snapshot> snapshot() {
        if (!readInPart) {
            return super.snapshot();
        }
        Diagnostics.Problem part = new Diagnostics.Problem(
                ProblemKind.UNREADABLE, "only a part of the input had been read when this was saved");
        return Optional.of(new Snapshot.OfRuns(
                getText(), runs().stream().map(run -> run.withWarning(part)).toList(), dumps(), true));
    }

    /** Reads again with those of the files that are heap dumps or recordings of its runs, and hands the others back. */
    public void joinFrom(List<Path> dropped, Consumer<List<Path>> others) {
        // Reading again would end the following, and with it the watch for incidents.
        boolean canJoin = canReload() && !busy.get() && !follow.hasFollowed;
        List<Timeline> known = canJoin ? runs() : List.of();
        boolean takesDumps = canJoin && !isEmpty();
        Background.run(
                () -> dropped.stream()
                        .filter(file -> DroppedRecording.fitsOneOf(known, file)
                                || (takesDumps && Files.isRegularFile(file) && HeapGuardedReader.isHeapDump(file)))
                        .toList(),
                recordings -> {
                    // The tab may have been closed or read again in the meantime.
                    List<Path> joining = runs().equals(known) ? recordings : List.of();
                    if (!joining.isEmpty()) {
                        read(Stream.concat(paths.stream(), joining.stream().map(Path::toAbsolutePath))
                                .toList());
                    }
                    others.accept(dropped.stream()
                            .filter(file -> !joining.contains(file))
                            .toList());
                },
                Background::unexpected);
    }

    private void read(List<Path> wanted) {
        stopReading();
        follow.withdraw();
        notReloaded.hide();
        if (isEmpty()) {
            name(wanted);
            showMessage(Controls.label("Reading " + getText(), "heading"));
        }
        status.setText("Reading…");
        status.setProgress(ProgressBar.INDETERMINATE_PROGRESS);
        Controls.setShown(cancel, true);
        busy.set(true);
        reading = new BackgroundRead(new Progress(wanted));
        EarlyRead early = EarlyRead.take(wanted);
        if (early == null) {
            nextSpool = new Spool();
            reading.start(wanted, nextSpool);
        } else {
            nextSpool = early.spool;
            reading.takeOver(early);
        }
    }

    private boolean isEmpty() {
        return runs().isEmpty() && dumps().isEmpty();
    }

    /** Lets go of the runs from before, once a read has some of its own. */
    private void dropEarlierRead(List<Path> read) {
        if (nextSpool != null) {
            forgetRuns();
            releaseSpool();
            spool = nextSpool;
            nextSpool = null;
            follow.hasFollowed = false;
            offer.hide();
            incomplete.hide();
            name(read);
        }
    }

    private void releaseSpool() {
        if (spool != null) {
            spool.close();
            spool = null;
        }
    }

    private void name(List<Path> shown) {
        paths = shown;
        setText(PathNames.of(paths));
        setTooltip(Controls.tooltip(
                String.join("\n", paths.stream().limit(20).map(Path::toString).toList())));
    }

    private final class Progress implements BackgroundRead.Observer {
        private final List<Path> all;

        Progress(List<Path> all) {
            this.all = all;
        }

        @Override
        public void progressed(double fraction) {
            if (fraction > 0) {
                status.setProgress(fraction);
                status.setText("Reading… " + (int) (100 * fraction) + "%."
                        + (nextSpool == null ? " The figures cover only the first part." : ""));
            }
        }

        @Override
        public void partlyRead(List<Timeline> soFar) {
            if (!soFar.isEmpty()) {
                dropEarlierRead(all);
                showRead(soFar);
                readInPart = true;
            }
        }

        @Override
        public void read(Input input) {
            dropEarlierRead(all);
            stopReading();
            List<Timeline> runs = input.runs();
            if (runs.isEmpty()) {
                finishWithoutRuns(input);
                return;
            }
            heapDumps.set(input.dumps());
            List<Integer> runOfFile =
                    all.stream().limit(2).map(path -> onlyRunOf(path, runs)).toList();
            if (all.size() != 2 || runs.size() != all.size() || runOfFile.contains(-1)) {
                finish(runs);
                heapDumps.leave();
                return;
            }
            name(all.subList(0, 1));
            finish(List.of(runs.get(runOfFile.get(0))));
            FileTab other = new FileTab(all.subList(1, 2), remembered, settings);
            other.spool = spool == null ? null : spool.share();
            opener.accept(other);
            other.finish(List.of(runs.get(runOfFile.get(1))));
        }

        @Override
        public void failed(Throwable failure) {
            stopShort(getText() + " cannot be opened", explain(failure));
            if (!(failure instanceof IOException)) {
                Background.unexpected(failure);
            }
        }
    }

    /** The index of the one run named after this file, or -1. */
    private static int onlyRunOf(Path path, List<Timeline> runs) {
        List<String> names = runs.stream().map(Timeline::name).toList();
        String name = PathNames.of(List.of(path));
        return names.indexOf(name) == names.lastIndexOf(name) ? names.indexOf(name) : -1;
    }

    private void finishWithoutRuns(Input input) {
        heapDumps.set(input.dumps());
        heapDumps.showLatest();
        readInPart = false;
        busy.set(false);
        status.setText(Units.count(input.dumps().size(), "heap dump"));
        if (!input.warnings().isEmpty()) {
            incomplete.show(LogText.oneLine(Wording.capitalised(input.warnings().get(0))) + ".");
        }
        if (remembered) {
            settings.addRecent(paths);
        }
    }

    private void finish(List<Timeline> runs) {
        showRead(runs);
        readInPart = false;
        busy.set(false);
        status.setText(describe(runs));
        if (remembered) {
            settings.addRecent(paths);
        }
        if (remembered && paths.size() == 1) {
            Path part = paths.get(0);
            if (FollowSwitch.suits(part, runs.get(0).source().format())) {
                follow.offer(part, () -> status.setText(describe(runs())));
            }
            Background.run(() -> RotatedNames.beside(part), this::offerParts, Background::unexpected);
        }
    }

    private static String describe(List<Timeline> runs) {
        Timeline last = runs.get(runs.size() - 1);
        String format = last.source().format().label()
                + last.jvm()
                        .text(JvmFact.RECORDING)
                        .map(name -> ", joined with " + LogText.oneLine(name))
                        .orElse("");
        long lines = runs.stream()
                .map(Timeline::diagnostics)
                .mapToLong(Diagnostics::lines)
                .sum();
        return lines == 0 ? format : format + " · " + Units.count(lines, "line");
    }

    private void offerParts(List<Path> others) {
        if (!others.isEmpty()) {
            List<Path> all = new ArrayList<>(paths);
            all.addAll(others);
            offer.show(
                    "This looks like one part of a rotated log, with " + Units.count(others.size(), "other part")
                            + " in its folder.",
                    Controls.whole(Controls.link("Open all " + Units.count(all.size()) + " parts", () -> read(all))));
        }
    }

    private void cancel() {
        stopShort("Reading was cancelled", "You cancelled the reading.");
    }

    /** Keeps what was read, and says that it is not all. */
    private void stopShort(String heading, String reason) {
        boolean inPart = nextSpool == null;
        stopReading();
        status.setText(runs().isEmpty() ? "" : (inPart ? "Read in part · " : "") + describe(runs()));
        Hyperlink again = Controls.whole(Controls.link("Read again", this::reload));
        Controls.setShown(again, canReload());
        if (isEmpty()) {
            showMessage(
                    Controls.icon(Feather.ALERT_CIRCLE),
                    Controls.paragraph(heading, "heading"),
                    Controls.paragraph(reason),
                    again);
        } else if (inPart) {
            incomplete.show(reason + " The charts and figures cover only the part that was read.", again);
        } else {
            notReloaded.show(reason + " The tab still shows what was read before.", again);
        }
        busy.set(false);
    }

    private void stopReading() {
        if (reading != null) {
            reading.cancel();
            reading = null;
        }
        if (nextSpool != null) {
            nextSpool.close();
            nextSpool = null;
        }
        status.setProgress(0);
        Controls.setShown(cancel, false);
    }

    @Override
    public void dispose() {
        stopReading();
        follow.withdraw();
        releaseSpool();
        super.dispose();
    }
}
