package dev.pauseline.app.window.inspector;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Event;
import dev.pauseline.model.Phase;
import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** How evenly the workers shared an event's parallel phases. */
final class Workers {
    private static final int PHASES_LISTED = 6;
    private static final double TALLEST_BAR = 48;

    private final List<Phase> phases;
    private final VBox bars = Controls.column();

    Workers(Event event) {
        phases = event.phases().stream()
                .filter(phase -> phase.type().unit() == PhaseUnit.WORKER_TIME
                        && phase.max().orElse(0) > 0)
                .sorted(Comparator.comparingDouble((Phase phase) -> phase.max().orElse(0))
                        .reversed())
                .toList();
        Controls.setShown(bars, false);
        // The total is the same for all workers, since those that finish early wait in Termination.
        phases.stream().filter(phase -> !isTotal(phase)).findFirst().ifPresent(this::showBars);
    }

    private static boolean isTotal(Phase phase) {
        return phase.name().equals("GC Worker Total");
    }

    /** The phases with the slowest workers. One worker alone has no spread to show. */
    Optional<Node> section() {
        int count = phases.stream()
                .mapToInt(phase -> phase.workers().orElse(0))
                .max()
                .orElse(0);
        if (phases.isEmpty() || count == 1) {
            return Optional.empty();
        }
        Grid grid = new Grid("Min", "Avg", "Max");
        phases.stream()
                .filter(phase -> !isTotal(phase))
                .limit(PHASES_LISTED)
                .forEach(phase -> grid.row(
                        Controls.swatch(PhaseTree.hue(phase.type())),
                        phase.name(),
                        Units.duration(phase.min().orElse(Double.NaN)),
                        Units.duration(phase.value()),
                        Units.duration(phase.max().orElse(Double.NaN))));
        return Optional.of(Section.of(count > 0 ? "Workers (" + count + ")" : "Workers", grid, bars));
    }

    /** Draws a bar for each worker, if the source gives each worker's time in this phase. */
    void showBars(Phase phase) {
        List<Double> values = phase.perWorker();
        if (values.isEmpty() || !phase.type().unit().isTime()) {
            return;
        }
        double longest = values.stream()
                .filter(value -> !value.isNaN())
                .max(Double::compare)
                .orElse(0.0);
        HBox chart = Controls.styled(new HBox(values.size() > 32 ? 1 : 3), "worker-bars");
        chart.setMinHeight(TALLEST_BAR);
        for (int worker = 0; worker < values.size(); worker++) {
            double seconds = values.get(worker);
            Region bar = Controls.growing(Controls.filled(PhaseTree.hue(phase.type()), "worker-bar"));
            bar.setPrefHeight(
                    Double.isNaN(seconds) ? 0 : seconds > 0 ? Math.max(1, TALLEST_BAR * seconds / longest) : 1);
            bar.setMaxHeight(Region.USE_PREF_SIZE);
            bar.setAccessibleText("Worker " + worker + ": " + Units.duration(seconds));
            Tooltip.install(bar, Controls.tooltip(bar.getAccessibleText()));
            chart.getChildren().add(bar);
        }
        bars.getChildren()
                .setAll(
                        Controls.paragraph(phase.name() + " by worker, up to " + Units.duration(longest), "caption"),
                        chart);
        Controls.setShown(bars, true);
    }
}
