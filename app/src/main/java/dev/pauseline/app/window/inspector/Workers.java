package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Event;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** How evenly the workers shared an event's parallel phases: a row for each worker, if the source has their times. */
final class Workers {
    private static final int PHASES_LISTED = 6;

    private final Timeline timeline;
    private final double pauseSeconds;
    private final PhaseColors colors;
    private final List<Phase> phases;

    Workers(Timeline timeline, Event event) {
        this.timeline = timeline;
        pauseSeconds = event.durationSeconds();
        colors = PhaseColors.of(timeline);
        // "GC Worker Total" and "GC Worker Other" sum up the rest, and are alike for all workers.
        phases = event.phases().stream()
                .filter(phase -> phase.type().unit() == PhaseUnit.WORKER_TIME
                        && phase.max().orElse(0) > 0
                        && !phase.name().startsWith("GC Worker"))
                .toList();
    }

    /** One worker alone has no spread to show, and that of a trifle does not matter. */
    Optional<Node> section() {
        int count = phases.stream()
                .mapToInt(phase -> phase.workers().orElse(0))
                .max()
                .orElse(0);
        if (count == 1 || phases.stream().allMatch(phase -> phase.max().orElse(0) < pauseSeconds / 100)) {
            return Optional.empty();
        }
        Grid grid = new Grid("Min", "Avg", "Max");
        phases.stream()
                .sorted(Comparator.comparingDouble(phase -> -phase.max().orElse(0)))
                .limit(PHASES_LISTED)
                .forEach(phase -> grid.row(
                        Controls.swatch(colors.ofPhase(phase.type())),
                        phase.name(),
                        Units.duration(phase.min().orElse(Double.NaN)),
                        Units.duration(phase.value()),
                        Units.duration(phase.max().orElse(Double.NaN))));
        List<Phase> timed = phases.stream()
                .filter(phase -> !phase.perWorker().isEmpty() && !liesInWorkerTime(phase.type()))
                .toList();

        return Optional.of(Section.of(
                count > 0 ? "Workers (" + count + ")" : "Workers", grid, coversTheWork(timed) ? rows(timed) : hint()));
    }

    /** With gc+phases=trace alone, the JVM gives each worker's time only for some small phases. */
    private boolean coversTheWork(List<Phase> timed) {
        return timed.stream().mapToDouble(Phase::value).sum()
                        >= phases.stream().mapToDouble(Phase::value).max().orElse(0)
                && !timed.isEmpty();
    }

    private static boolean liesInWorkerTime(PhaseType type) {
        PhaseType parent = type.parent();
        return parent != null && (parent.unit() == PhaseUnit.WORKER_TIME || liesInWorkerTime(parent));
    }

    /** Those that log the time of each worker, if this JVM can. */
    static Optional<String> flags(Timeline timeline) {
        return Optional.of(Hint.logging(
                                timeline,
                                "gc*,gc+phases*=trace",
                                "-XX:+UnlockExperimentalVMOptions -XX:G1LogLevel=finest")
                        .flags())
                .filter(flags -> !flags.isEmpty());
    }

    private Node hint() {
        return flags(timeline)
                .<Node>map(flags -> Controls.paragraph("For a row for each worker, log with " + flags, "caption"))
                .orElseGet(VBox::new);
    }

    private Node rows(List<Phase> timed) {
        int count =
                timed.stream().mapToInt(phase -> phase.perWorker().size()).max().orElse(0);
        double[] busy = new double[count];
        double widest = 0;
        int slowest = 0;
        for (int worker = 0; worker < count; worker++) {
            double all = 0;
            for (Phase phase : timed) {
                all += seconds(phase, worker);
                // Those that finish early wait there for the rest.
                busy[worker] += isTermination(phase) ? 0 : seconds(phase, worker);
            }
            widest = Math.max(widest, all);
            slowest = busy[worker] > busy[slowest] ? worker : slowest;
        }
        GridPane rows = Controls.styled(new GridPane(), "worker-rows");
        for (int worker = 0; worker < count; worker++) {
            String style = worker == slowest ? "strong" : "muted";
            Node bar = bar(timed, worker, widest);
            Label time = Controls.whole(Controls.label(Units.duration(busy[worker]), style));
            rows.addRow(worker, Controls.whole(Controls.label("Worker " + worker, style)), bar, time);
            GridPane.setHgrow(bar, Priority.ALWAYS);
            GridPane.setHalignment(time, HPos.RIGHT);
        }
        return Controls.column(
                rows,
                Controls.paragraph(
                        "The times leave out Termination, in which a worker waits for the rest.", "caption"));
    }

    private Node bar(List<Phase> timed, int worker, double widest) {
        return new StackedBar(
                timed.stream()
                        .map(phase ->
                                new StackedBar.Part(phase.name(), colors.ofPhase(phase.type()), seconds(phase, worker)))
                        .toList(),
                widest,
                "worker-bar");
    }

    private static boolean isTermination(Phase phase) {
        return PhaseCategory.of(phase.name()).equals(Optional.of(PhaseCategory.TERMINATION));
    }

    private static double seconds(Phase phase, int worker) {
        double seconds = worker < phase.perWorker().size() ? phase.perWorker().get(worker) : 0;
        return Double.isNaN(seconds) ? 0 : seconds;
    }
}
