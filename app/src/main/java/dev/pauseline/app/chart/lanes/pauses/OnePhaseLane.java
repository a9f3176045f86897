package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.PhaseValues;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Phases;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Any single row of the phase tree over time, with the spread among the workers. */
final class OnePhaseLane extends Lane {
    static final String OPTION = "Phase";

    OnePhaseLane() {
        super(
                "phase",
                "One phase",
                LaneGroup.INSIDE_A_PAUSE,
                "One phase in every pause. A slowest worker far above the average is an imbalance.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.reportsPauses(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.pauses().phaseTypes().isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return new PhasesLane().hint(timeline);
    }

    /** Phases are offered under their category, or else under their top-level phase. */
    @Override
    public List<LaneOption> options(Timeline timeline) {
        List<PhaseType> types = new ArrayList<>(timeline.pauses().phaseTypes());
        types.sort(Comparator.comparing(type -> !type.name().equals("Object Copy")));
        Set<String> names = new LinkedHashSet<>();
        Map<String, String> headings = new LinkedHashMap<>();
        for (PhaseType type : types) {
            names.add(type.name());
            headings.putIfAbsent(type.name(), headingOf(type));
        }
        return names.isEmpty() ? List.of() : List.of(new LaneOption(OPTION, List.copyOf(names), headings));
    }

    private static String headingOf(PhaseType type) {
        PhaseType parent = type.parent();
        return PhaseCategory.of(type.name())
                .map(PhaseCategory::label)
                .orElseGet(() -> parent == null ? type.name() : headingOf(parent));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        String name = view.choice(options(view.timeline()).get(0));
        List<PhaseType> types = view.timeline().pauses().phaseTypes().stream()
                .filter(type -> type.name().equals(name))
                .toList();
        PhaseUnit unit = types.get(0).unit();
        PhaseValues values =
                new PhaseValues(view.timeline().pauses(), type -> type.name().equals(name) && type.unit() == unit);
        Phases phases = view.timeline().pauses().phases();
        drawing.measure(unit.isTime() ? Quantity.SECONDS : Quantity.COUNT);
        Hue hue = PhaseColors.of(view.timeline()).ofPhase(types.get(0));

        SeriesPlot plot = SeriesPlot.ofPauses(drawing);
        if (unit == PhaseUnit.WORKER_TIME) {
            plot.pins(plot.layer("Slowest worker", hue, Style.DOT, row -> values.sum(row, phases::max)));
            plot.points(plot.layer("Average", Hue.INK, Style.DOT, values::sum));
            plot.points(plot.layer("Fastest worker", Hue.GREY, Style.DOT, row -> values.sum(row, phases::min)));
        } else {
            plot.pins(plot.layer(unit.isTime() ? "Time" : "Sum over the workers", hue, Style.DOT, values::sum));
        }
        plot.tips((tip, row) -> tip.add(
                "Whole pause", Quantity.SECONDS, view.timeline().pauses().duration(row)));
    }
}
