package dev.pauseline.app.window.attach;

import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.details.HistogramDialog;
import dev.pauseline.app.window.tabs.DumpTaker;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.live.AttachedJvm;
import dev.pauseline.parsers.live.HeapInspector;
import dev.pauseline.parsers.live.reaching.PrivateFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The class histogram and the heap dump of an attached JVM. Each says how it will stop the JVM, and asks first. */
final class HeapMenu extends MenuButton implements DumpTaker {
    /** Rules of thumb, for a heap of small objects and an ordinary disk. */
    private static final double COUNTING_SECONDS_PER_GB = 1;

    private static final double DUMPING_SECONDS_PER_GB = 5;

    private static final DateTimeFormatter FILE_TIME = DateTimeFormatter.ofPattern("HHmmss", Locale.ROOT);

    private final AttachedJvm jvm;
    private final MenuItem count = Controls.menuItem("Class Histogram…", this::count);
    private final MenuItem dump = Controls.menuItem("Heap Dump…", this::dump);
    private @Nullable ClassHistogram latest;

    private final ObservableBooleanValue ready =
            dump.disableProperty().or(disableProperty()).not();
    private Consumer<Taken> taken = dump -> {};

    HeapMenu(AttachedJvm jvm) {
        super("Heap", Controls.icon(Feather.DATABASE));
        this.jvm = jvm;
        setId("attach-heap");
        Controls.whole(this);
        getItems().addAll(count, dump);
    }

    @Override
    public ObservableBooleanValue isReady() {
        return ready;
    }

    @Override
    public void setOnTaken(Consumer<Taken> action) {
        taken = action;
    }

    @Override
    public void dumpPrivately() {
        if (confirmDump(" It is private to you, and is deleted unless you keep it.")) {
            run("Dumping…", "The heap was not dumped", this::dumpToPrivateFolder, taken);
        }
    }

    private Taken dumpToPrivateFolder() throws IOException {
        PrivateFolder folder = HeapInspector.privateFolder();
        Runnable callOff = Background.atExit(folder::delete);
        Runnable discard = () -> {
            folder.delete();
            callOff.run();
        };
        try {
            Path file = folder.here(PrivateFolder.dumpNamed(FILE_TIME.format(LocalTime.now(ZoneId.systemDefault()))));
            jvm.inspector().dump(file.toString());
            return new Taken(file, Optional.of(discard));
        } catch (IOException e) {
            discard.run();
            throw e;
        }
    }

    private boolean confirmDump(String fate, Node... fields) {
        return Dialogs.confirm(
                getScene().getWindow(),
                "Pause " + jvm.name() + " to dump its heap?",
                "The JVM does a full collection and writes every live object while every thread waits. "
                        + estimate(DUMPING_SECONDS_PER_GB)
                        + " The file is up to twice as large as the live heap, and holds all of the application's data, passwords too."
                        + fate,
                "Pause it and dump",
                fields);
    }

    private void count() {
        if (Dialogs.confirm(
                getScene().getWindow(),
                "Pause " + jvm.name() + " to count its objects?",
                "The JVM does a full collection and walks its heap while every thread waits. "
                        + estimate(COUNTING_SECONDS_PER_GB),
                "Pause it and count")) {
            run("Counting…", "The objects were not counted", jvm.inspector()::histogram, histogram -> {
                if (getScene() != null) {
                    HistogramDialog.show(getScene().getWindow(), jvm.name(), histogram, Optional.ofNullable(latest));
                }
                latest = histogram;
            });
        }
    }

    private void dump() {
        HeapInspector inspector = jvm.inspector();
        String name = AttachBar.fileName(jvm) + HeapInspector.DUMP_SUFFIX;
        TextField file = new TextField(
                inspector.isLocal()
                        ? Path.of(System.getProperty("user.home"), name).toString()
                        : name);
        file.setId("dump-file");
        Label where = Controls.label(
                inspector.isLocal()
                        ? "The JVM writes this file"
                        : "The JVM writes this file on its own machine, where it can need "
                                + Units.bytes(inspector.dumpRoomBytes(usedBytes())));
        where.setLabelFor(file);
        if (confirmDump("", where, file)) {
            String path = file.getText().strip();
            Window owner = getScene().getWindow();
            run(
                    "Dumping…",
                    "The heap was not dumped",
                    () -> {
                        inspector.dump(path);
                        return path;
                    },
                    written -> {
                        if (inspector.isLocal()) {
                            taken.accept(new Taken(Path.of(written).toAbsolutePath(), Optional.empty()));
                        } else {
                            Dialogs.tell(
                                    owner,
                                    "The heap is dumped",
                                    "Copy " + written + " from the JVM's machine, and open it here.");
                        }
                    });
        }
    }

    private String estimate(double secondsPerGb) {
        double seconds = usedBytes() / (1 << 30) * secondsPerGb + lastFullCollectionSeconds();
        return "With " + Units.bytes(usedBytes()) + " in use, expect roughly "
                + Units.duration(Math.max(1, Math.ceil(seconds)))
                + ", or several times that on a busy machine. A long pause can fail a health check.";
    }

    /** 0 if none was seen. */
    private double lastFullCollectionSeconds() {
        return jvm.runs().stream()
                .map(Timeline::pauses)
                .flatMapToDouble(pauses -> IntStream.range(0, pauses.size())
                        .filter(row -> pauses.kind(row) == EventKind.FULL)
                        .mapToDouble(pauses::duration))
                .reduce(0, (earlier, later) -> later);
    }

    private double usedBytes() {
        return jvm.runs().stream()
                .map(run -> run.samples(OccupancyField.class))
                .filter(samples -> !samples.isEmpty())
                .mapToDouble(samples -> samples.get(OccupancyField.USED, samples.size() - 1))
                .sum();
    }

    private <T> void run(String doing, String notDone, Callable<T> work, Consumer<T> done) {
        Window owner = getScene().getWindow();
        setText(doing);
        setDisable(true);
        Runnable restore = () -> {
            setText("Heap");
            setDisable(false);
        };
        Background.run(
                work,
                result -> {
                    restore.run();
                    done.accept(result);
                },
                failure -> {
                    restore.run();
                    Dialogs.notWritten(owner, notDone, failure);
                });
    }
}
