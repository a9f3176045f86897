package dev.pauseline.app.window.attach;

import atlantafx.base.controls.ToggleSwitch;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.tabs.DumpTaker;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.parsers.formats.capture.CaptureFormat;
import dev.pauseline.parsers.live.AttachedJvm;
import dev.pauseline.parsers.live.RecordingDepth;
import dev.pauseline.parsers.live.Sampling;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.File;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar above an attached JVM's charts: what Pauseline is doing to the JVM, and the means to stop that. */
final class AttachBar extends HBox implements LiveData {
    private static final Duration REFRESH = Duration.millis(300);
    private static final DateTimeFormatter FILE_TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmm");

    private final AttachedJvm jvm;
    private final FontIcon icon = Controls.icon(Feather.ACTIVITY);
    private final Label message = Controls.growing(Controls.paragraph(""));
    private final Tooltip more = Controls.tooltip("");
    private final ToggleSwitch log = Controls.whole(new ToggleSwitch("Exact pauses"));
    private final ToggleSwitch allocations = Controls.whole(new ToggleSwitch("Allocations"));
    private final HeapMenu heap;
    private final Button save = Controls.button("Save capture…", Feather.SAVE, () -> save(() -> {}));
    private final Button detach = Controls.button("Detach", Feather.LOG_OUT, this::detach);
    private final Animation timer = new javafx.animation.Timeline(new KeyFrame(REFRESH, event -> refresh()));
    private List<Timeline> saved = List.of();
    private final BooleanProperty notAsked = new SimpleBooleanProperty();
    private boolean costAccepted;

    AttachBar(AttachedJvm jvm) {
        this.jvm = jvm;
        Controls.styled(this, "row", "banner", "plain");
        message.setId("attach-message");
        message.setGraphic(icon);
        message.setMaxWidth(Double.MAX_VALUE);
        detach.setId("attach-detach");
        log.setId("attach-log");
        log.setTooltip(Controls.tooltip(
                "The temporary GC log or flight recording in the JVM. Without it, Pauseline uses JMX alone."));
        log.setSelected(jvm.options().exactPauses() && !isNotAsked());
        log.selectedProperty().addListener((observed, before, on) -> Platform.runLater(() -> takeExactPauses(on)));
        // Allocations, or a recording of the JVM's own, bring exact pauses with them and take them away again.
        notAsked.addListener(
                (observed, before, now) -> log.setSelected(!now && jvm.options().exactPauses()));
        allocations.setId("attach-allocations");
        allocations.setTooltip(
                Controls.tooltip("Shows which code allocates and leaks. " + Sampling.cost(jvm.release())));
        costAccepted = jvm.options().allocations();
        allocations.setSelected(costAccepted);
        allocations
                .selectedProperty()
                .addListener((observed, before, on) -> Platform.runLater(() -> sampleAllocations(on)));
        heap = new HeapMenu(jvm);
        getChildren().addAll(message, log, allocations, heap, save, detach);
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
        refresh();
    }

    private boolean isNotAsked() {
        return jvm.detail().level() == RecordingDepth.Level.NOT_ASKED;
    }

    /** In a remote JVM that takes JFR, so it asks the first time. */
    private void takeExactPauses(boolean on) {
        if (on == (jvm.options().exactPauses() && !isNotAsked())) {
            return;
        } else if (!on || !jvm.isRemote() || jvm.options().remoteJfr()) {
            jvm.setLog(on);
        } else if (Dialogs.confirm(
                getScene().getWindow(),
                "Start a flight recording in " + jvm.name() + "?",
                "It adds exact pauses, phases and safepoints. " + Sampling.REMOTE_RISK
                        + " Start it if that JVM's temporary folder has room.",
                "Start recording")) {
            jvm.allowRemoteJfr();
        } else {
            log.setSelected(false);
        }
    }

    /** Says what it costs the first time. */
    private void sampleAllocations(boolean on) {
        costAccepted = costAccepted
                || (on
                        && Dialogs.confirm(
                                getScene().getWindow(),
                                "Sample allocations in " + jvm.name() + "?",
                                "The Code page then shows which code allocates and leaks. "
                                        + Sampling.cost(jvm.release())
                                        + (jvm.isRemote() ? " " + Sampling.REMOTE_RISK : ""),
                                "Start sampling"));
        allocations.setSelected(on && costAccepted);
        jvm.setAllocations(on && costAccepted);
    }

    /** Whether a collection or a stack has come since the last save. Samples of an idle heap are not worth a question. */
    @Override
    public boolean isUnsaved() {
        return lastCollection(jvm.runs()) > lastCollection(saved) || lastStack(jvm.runs()) > lastStack(saved);
    }

    private void saveTo(Path file, Runnable whenSaved) {
        // The tab may be closed by the time that the outcome is known.
        Window owner = getScene().getWindow();
        List<Timeline> runs = jvm.runs();
        save.setDisable(true);
        Background.run(
                () -> {
                    OutputFile.write(file, jvm::writeCapture);
                    return file;
                },
                written -> {
                    saved = runs;
                    save.setDisable(false);
                    Notice.show(owner.getScene().getRoot(), "Saved " + written);
                    whenSaved.run();
                },
                failure -> {
                    save.setDisable(false);
                    Dialogs.notWritten(owner, "The capture was not saved", failure);
                });
    }

    /** Closing the tab ends the source, and so this timer. */
    private void refresh() {
        LiveSource.Status status = jvm.status();
        RecordingDepth detail = jvm.detail();
        Sampling sampling = jvm.sampling();
        boolean exact = detail.level() == RecordingDepth.Level.LOG || detail.level() == RecordingDepth.Level.RECORDING;
        boolean running = status.state() == LiveSource.State.RUNNING;
        boolean ended = status.state() == LiveSource.State.ENDED;
        notAsked.set(detail.level() == RecordingDepth.Level.NOT_ASKED);
        message.setText(
                running
                        ? (detail.summary()
                                        + (notAsked.get() ? " Switch on Exact pauses to add them. " : " ")
                                        + sampling.sentence())
                                .strip()
                        : status.message() + (ended ? " The data so far stays." : ""));
        more.setText(detail.more());
        message.setTooltip(running && !detail.more().isEmpty() ? more : null);
        icon.setIconCode(
                switch (status.state()) {
                    case RUNNING ->
                        exact && sampling.state() != Sampling.State.UNAVAILABLE ? Feather.ACTIVITY : Feather.INFO;
                    case WAITING -> Feather.ALERT_TRIANGLE;
                    case ENDED -> Feather.STOP_CIRCLE;
                });
        Controls.setShown(log, !ended && detail.level() != RecordingDepth.Level.LOG_ONLY);
        Controls.setShown(allocations, !ended);
        Controls.setShown(heap, !ended);
        Controls.setShown(detach, !ended);
        if (ended) {
            timer.stop();
        }
    }

    private void detach() {
        detach.setDisable(true);
        log.setDisable(true);
        allocations.setDisable(true);
        Background.cleanUp(jvm::close);
    }

    @Override
    public Optional<DumpTaker> dumpTaker() {
        return jvm.inspector().isLocal() ? Optional.of(heap) : Optional.empty();
    }

    @Override
    public void save(Runnable whenSaved) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save a capture");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("Pauseline captures", "*" + CaptureFormat.SUFFIX));
        chooser.setInitialFileName(fileName(jvm) + CaptureFormat.SUFFIX);
        File file = chooser.showSaveDialog(getScene().getWindow());
        if (file != null) {
            saveTo(file.toPath(), whenSaved);
        }
    }

    private static double lastCollection(List<Timeline> runs) {
        return runs.stream()
                .flatMap(run -> List.of(run.pauses(), run.concurrent()).stream())
                .filter(events -> !events.isEmpty())
                .mapToDouble(events -> events.end(events.size() - 1))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    private static double lastStack(List<Timeline> runs) {
        return runs.stream()
                .flatMap(run -> run.code().sampled().stream())
                .mapToDouble(Code.Stretch::to)
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    /** "Orders-pid-4312-2026-03-01-1432". */
    static String fileName(AttachedJvm jvm) {
        return PathNames.safe(jvm.name()) + "-" + FILE_TIME.format(LocalDateTime.now(ZoneId.systemDefault()));
    }
}
