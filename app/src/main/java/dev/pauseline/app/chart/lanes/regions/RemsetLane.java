package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RemsetWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** G1's remembered sets: what they cost each pause, or what they hold by region type. */
final class RemsetLane extends Lane {
    /** From the bottom up, as in the heap lane. */
    static final List<RegionType> STACK =
            List.of(RegionType.ARCHIVE, RegionType.OLD, RegionType.HUMONGOUS, RegionType.YOUNG, RegionType.FREE);

    private static final String MEASURE = "Measure";
    private static final String MOMENT = "Moment";
    private static final String TIME = "Pause time";

    /** Cards come first, as bytes mostly follow the number of regions. */
    private static final List<String> CONTENTS = List.of("Occupied cards", "Bytes", "Code-root bytes", "Code roots");

    private static final List<Measure> MEASURES =
            List.of(Measure.OCCUPIED_CARDS, Measure.BYTES, Measure.CODE_ROOT_BYTES, Measure.CODE_ROOTS);
    private static final Map<String, String> MOMENTS = Map.of(
            "Before GC", RemsetField.BEFORE_GC, "After GC", RemsetField.AFTER_GC, "At exit", RemsetField.CUMULATIVE);

    RemsetLane() {
        super(
                "remset",
                "Remembered sets",
                LaneGroup.ESSENTIALS,
                "What G1's record of references between regions costs each pause, or holds for each type of region.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return hasSummaries(timeline) || RegionLanes.REMSET_WORK.hasData(timeline);
    }

    static boolean hasSummaries(Timeline timeline) {
        return timeline.samples(RemsetField.class).has(RemsetField.OLD_BYTES);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return summaryHint(timeline);
    }

    static Hint summaryHint(Timeline timeline) {
        Hint hint = Hint.logging(
                timeline,
                "-XX:+UnlockDiagnosticVMOptions -XX:G1SummarizeRSetStatsPeriod=1",
                "gc*,gc+phases=debug,gc+remset=trace",
                "-XX:+UnlockDiagnosticVMOptions -XX:+G1SummarizeRSetStats -XX:G1SummarizeRSetStatsPeriod=1");
        // Early JDK 7 prints one total under the same flags.
        boolean maybeEarly =
                timeline.jvm().jdk().filter(jdk -> jdk.oldest() <= 7).isPresent();
        return maybeEarly
                ? new Hint("No sizes by region type in this log. On late JDK 7 or 8, add", hint.flags())
                : hint;
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(measures(timeline, LaneSettings.DEFAULT), moments(timeline));
    }

    @Override
    public List<LaneOption> optionsInUse(Timeline timeline, LaneSettings settings) {
        LaneOption measures = measures(timeline, settings);
        return hasSummaries(timeline) && CONTENTS.contains(settings.choice(this, measures))
                ? List.of(measures, moments(timeline))
                : List.of(measures);
    }

    /** Time leads, unless the summaries tell more, or a moment was asked for, which only they have. */
    private LaneOption measures(Timeline timeline, LaneSettings settings) {
        RemsetWork work = new RemsetWork(timeline);
        List<String> choices = new ArrayList<>();
        if (work.hasScanning() || work.hasMerging()) {
            choices.add(TIME);
        }
        if (work.hasScannedCards()) {
            choices.add(RemsetWorkLane.CARDS);
        }
        boolean onlyMomentChosen = settings.hasChoice(this, MOMENT) && !settings.hasChoice(this, MEASURE);
        boolean contentsLead = hasSummaries(timeline) && (!work.hasScanning() || onlyMomentChosen);
        choices.addAll(contentsLead ? 0 : choices.size(), CONTENTS);
        return new LaneOption(MEASURE, choices);
    }

    /** The summary at exit is a choice of its own, so that it never joins the periodic ones. */
    static LaneOption moments(Timeline timeline) {
        Samples<RemsetField> summaries = timeline.samples(RemsetField.class);
        List<String> choices = new ArrayList<>();
        if (summaries.isEmpty() || !summaries.label(0).equals(RemsetField.CUMULATIVE)) {
            choices.addAll(List.of("Before GC", "After GC"));
        }
        if (!summaries.isEmpty() && summaries.label(summaries.size() - 1).equals(RemsetField.CUMULATIVE)) {
            choices.add("At exit");
        }
        return new LaneOption(MOMENT, choices);
    }

    /** The label of the summaries that the user has chosen. */
    static String moment(LaneView view) {
        return MOMENTS.getOrDefault(view.choice(moments(view.timeline())), RemsetField.BEFORE_GC);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        String chosen = view.choice(measures(view.timeline(), view.viewpoint().settings()));
        switch (chosen) {
            case TIME -> RemsetWorkLane.drawTime(view, drawing);
            case RemsetWorkLane.CARDS -> RemsetWorkLane.drawCards(view, drawing);
            default -> drawContents(view, drawing, MEASURES.get(CONTENTS.indexOf(chosen)));
        }
    }

    private static void drawContents(LaneView view, Drawing drawing, Measure measure) {
        drawing.measure(measure.isBytes() ? Quantity.BYTES : Quantity.COUNT);
        if (!hasSummaries(view.timeline())) {
            drawing.lacks(summaryHint(view.timeline()));
            return;
        }
        Samples<RemsetField> summaries = view.timeline().samples(RemsetField.class);
        String moment = moment(view);
        SeriesPlot plot = SeriesPlot.of(drawing, summaries);
        List<SeriesPlot.Layer> stack = new ArrayList<>();
        for (RegionType type : STACK) {
            RemsetField field = RemsetField.of(type, measure);
            if (summaries.has(field)) {
                stack.add(plot.layer(
                        type.label(),
                        Colors.of(type),
                        Style.SOLID,
                        row -> summaries.label(row).equals(moment) ? summaries.get(field, row) : Double.NaN));
            }
        }
        plot.areas(stack);
        plot.tips((tip, row) -> tip.add(
                "Total",
                drawing.quantity(),
                stack.stream().mapToDouble(layer -> layer.shown(row)).sum()));
    }
}
