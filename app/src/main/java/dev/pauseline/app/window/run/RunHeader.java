package dev.pauseline.app.window.run;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Latest;
import dev.pauseline.app.window.controls.Words;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says what ran, and gives the key figures of the visible range. */
final class RunHeader extends HBox {
    private enum Figure {
        THROUGHPUT(
                "throughput",
                "Throughput",
                "The share of the visible time that was not spent in GC pauses.",
                figures -> Units.percent(figures.throughputPercent().orElse(Double.NaN))),
        PAUSES(
                "pauses",
                "Pauses",
                "The pauses that touch the visible range.",
                figures -> figures.knowsPauses() ? Units.count((double) figures.pauseCount()) : Units.ABSENT),
        FULL(
                "full",
                "Full GCs",
                "The pauses that are or contain a full collection.",
                figures -> figures.totalsOnly() ? Units.ABSENT : Units.count((double) figures.fullCount())),
        PAUSED("paused", "Time paused", "The pauses added up.", figures -> Units.duration(figures.totalPauseSeconds())),
        P50(
                "p50",
                "p50",
                "Half of the pauses were no longer.",
                figures -> Words.duration(figures.percentileSeconds(50))),
        P99(
                "p99",
                "p99",
                "99% of the pauses were no longer.",
                figures -> Words.duration(figures.percentileSeconds(99))),
        MAX(
                "max",
                "Max",
                "The longest pause. Click to go to it.",
                figures -> Words.duration(figures.maxPauseSeconds())),
        ALLOCATION(
                "allocation",
                "Allocation",
                "From the heap's growth between collections. ≥ marks a lower bound: what was allocated"
                        + " during concurrent cycles is not logged.",
                figures -> (figures.allocationIsLowerBound()
                                        && figures.allocationBytesPerSecond().isPresent()
                                ? "≥ "
                                : "")
                        + Units.bytesPerSecond(
                                figures.allocationBytesPerSecond().orElse(Double.NaN)));

        private final String id;
        private final String caption;
        private final String meaning;

        @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
        private final Function<KeyFigures, String> text;

        Figure(String id, String caption, String meaning, Function<KeyFigures, String> text) {
            this.id = id;
            this.caption = caption;
            this.meaning = meaning;
            this.text = text;
        }
    }

    private final RunView view;
    private final Label collector = Controls.label("", "figure");
    private final Label runtime = Controls.label("", "caption");
    private final Tooltip inTotal = Controls.tooltip("");
    private final List<Labeled> values = new ArrayList<>();
    private final Latest<List<String>> figures = new Latest<>(this::showFigures);

    RunHeader(RunView view) {
        this.view = view;
        getStyleClass().add("run-header");
        collector.setId("collector");
        collector.setTooltip(inTotal);
        runtime.setTooltip(inTotal);
        getChildren().addAll(new VBox(runtime, collector), Controls.spacer());
        for (Figure figure : Figure.values()) {
            Labeled value = figure == Figure.MAX ? Controls.link("", view::selectLongest) : new Label();
            value.setId("figure-" + figure.id);
            values.add(Controls.styled(value, "figure"));
            VBox box = Controls.whole(
                    Controls.styled(new VBox(Controls.label(figure.caption, "caption"), value), "figure-box"));
            Tooltip.install(box, Controls.tooltip(figure.meaning));
            getChildren().add(box);
        }
        Controls.watch(this::showRuntime, view.timelineProperty());
        Controls.watch(this::computeFigures, view.timelineProperty(), view.rangeProperty());
    }

    private void showRuntime() {
        Timeline timeline = view.timeline();
        Jvm jvm = timeline.jvm();
        String mode = jvm.text(JvmFact.MODE).map(text -> " " + text).orElse("");
        collector.setText(jvm.collector()
                .map(known -> known.label() + mode + inferred(jvm.collectorInferred()))
                .orElse("Unknown collector"));
        List<String> facts = new ArrayList<>();
        jvm.jdk().ifPresent(jdk -> facts.add(jdk.label() + inferred(jvm.jdkInferred())));
        jvm.number(JvmFact.MAX_HEAP)
                .ifPresent(bytes -> facts.add(
                        Units.bytes(bytes) + " heap" + inferred(jvm.inferred().contains(JvmFact.MAX_HEAP))));
        facts.add(timeline.axis().isTimed() ? Units.duration(timeline.span().length()) : "no time stamps");
        runtime.setText(String.join(" · ", facts));
        inTotal.setText(collector.getText() + " · " + runtime.getText()
                + (jvm.collectorInferred() || jvm.jdkInferred()
                        ? "\nInferred: the log does not say, but its wording tells."
                        : ""));
    }

    private static String inferred(boolean inferred) {
        return inferred ? " (inferred)" : "";
    }

    private void computeFigures() {
        Timeline timeline = view.timeline();
        TimeRange range = view.range();
        figures.compute(() -> {
            KeyFigures computed = KeyFigures.of(timeline, range);
            return Arrays.stream(Figure.values())
                    .map(figure -> figure.text.apply(computed))
                    .toList();
        });
    }

    private void showFigures(List<String> texts) {
        for (Figure figure : Figure.values()) {
            Labeled value = values.get(figure.ordinal());
            value.setText(texts.get(figure.ordinal()));
            value.setAccessibleText(figure.caption + " " + value.getText());
        }
    }
}
