package dev.pauseline.app.window.run;

import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.report.KeyFigure;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says what ran, and gives the key figures of the visible range. */
final class RunHeader extends HBox {

    private static final PseudoClass TROUBLE = PseudoClass.getPseudoClass("trouble");

    private record Shown(KeyFigure figure, String text, boolean trouble) {}

    private final RunView view;
    private final Label collector = Controls.label("", "figure");
    private final Label runtime = Controls.label("", "caption");
    private final Label rangeCaption = Controls.label("", "caption");
    private final Label range = Controls.label("", "muted");
    private final Tooltip inTotal = Controls.tooltip("");
    private final List<Labeled> values = new ArrayList<>();
    private List<KeyFigure> laidOut = List.of();
    private final Latest<List<Shown>> figures = new Latest<>(this::showFigures);

    RunHeader(RunView view) {
        this.view = view;
        getStyleClass().add("run-header");
        collector.setId("collector");
        collector.setTooltip(inTotal);
        runtime.setTooltip(inTotal);
        range.setId("visible-range");
        VBox covered = Controls.styled(new VBox(rangeCaption, range), "covered");
        getChildren().addAll(new VBox(runtime, collector), Controls.spacer(), covered);
        Controls.watch(this::showRange, view.timelineProperty(), view.rangeProperty(), view.timeModeProperty());
        layOut(KeyFigure.headline(view.timeline().jvm()));
        figures.onFailure(() -> showFigures(laidOut.stream()
                .map(figure -> new Shown(figure, Units.ABSENT, false))
                .toList()));
        Controls.watch(this::showRuntime, view.timelineProperty());
        Controls.watch(this::computeFigures, view.timelineProperty(), view.rangeProperty());
    }

    /** A log that is still being read can name its collector late. */
    private void layOut(List<KeyFigure> wanted) {
        if (wanted.equals(laidOut)) {
            return;
        }
        getChildren()
                .remove(getChildren().size() - laidOut.size(), getChildren().size());
        values.clear();
        laidOut = wanted;
        for (KeyFigure figure : wanted) {
            Labeled value = figure == KeyFigure.MAX ? Controls.link("", view::selectLongest) : new Label();
            value.setId("figure-" + figure.name().toLowerCase(Locale.ROOT));
            values.add(Controls.styled(value, "figure"));
            VBox box = Controls.whole(
                    Controls.styled(new VBox(Controls.label(figure.caption(), "caption"), value), "figure-box"));
            Tooltip.install(box, Controls.tooltip(figure.meaning()));
            getChildren().add(box);
        }
    }

    private void showRuntime() {
        Timeline timeline = view.timeline();
        Jvm jvm = timeline.jvm();
        String mode = jvm.text(JvmFact.MODE).map(text -> " " + text).orElse("");
        collector.setText(jvm.collector()
                .map(known -> JvmText.marked(known.label() + mode, jvm.collectorInferred()))
                .orElse("Unknown collector"));
        List<String> facts = new ArrayList<>();
        JvmText.jdk(jvm).ifPresent(facts::add);
        jvm.number(JvmFact.MAX_HEAP)
                .ifPresent(bytes -> facts.add(JvmText.marked(
                        Units.bytes(bytes) + " heap", jvm.inferred().contains(JvmFact.MAX_HEAP))));
        facts.add(timeline.axis().isTimed() ? RunDigest.length(timeline, timeline.span()) : "no time stamps");
        runtime.setText(String.join(" · ", facts));
        inTotal.setText(collector.getText() + " · " + runtime.getText()
                + (jvm.collectorInferred() || jvm.jdkInferred()
                        ? "\nInferred: the log does not say, but its wording tells."
                        : ""));
    }

    private void showRange() {
        Timeline timeline = view.timeline();
        TimeRange shown = view.range().clippedTo(timeline.span());
        boolean hasAxis = timeline.axis().isTimed() || !timeline.pauses().isEmpty();
        String part = timeline.axis().isTimed() ? "The " + Units.duration(shown.length()) + " in view" : "In view";
        rangeCaption.setText(!hasAxis ? "" : view.isZoomed() ? part : "The whole run");
        range.setText(hasAxis ? view.timeFormat().format(shown) : "");
    }

    private void computeFigures() {
        Timeline timeline = view.timeline();
        TimeRange range = view.range();
        figures.compute(() -> {
            RunStatistics computed = new RunStatistics(timeline, range);
            return KeyFigure.headline(timeline.jvm()).stream()
                    .map(figure -> new Shown(figure, figure.text(computed), figure.showsTrouble(computed)))
                    .toList();
        });
    }

    private void showFigures(List<Shown> shown) {
        layOut(shown.stream().map(Shown::figure).toList());
        for (int i = 0; i < values.size(); i++) {
            Labeled value = values.get(i);
            value.setText(shown.get(i).text());
            value.pseudoClassStateChanged(TROUBLE, shown.get(i).trouble());
            value.setAccessibleText(laidOut.get(i).caption() + " " + value.getText());
        }
    }
}
