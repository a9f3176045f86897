package dev.pauseline.app.report;

import static dev.pauseline.model.series.RemsetField.AFTER_GC;
import static dev.pauseline.model.series.RemsetField.BEFORE_GC;
import static dev.pauseline.model.series.RemsetField.CUMULATIVE;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Remsets;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The tables of G1's remembered-set summaries. Those from before a collection, after it and at exit are never mixed. */
final class RemsetTables {
    private record Activity(String name, Quantity quantity, RemsetField field) {}

    /** Each periodic summary counts these from the one before it, so they add up. */
    private static final List<Activity> ACTIVITIES = List.of(
            new Activity("Coarsenings", Quantity.COUNT, RemsetField.COARSENINGS),
            new Activity("Cards refined", Quantity.COUNT, RemsetField.REFINED_CARDS),
            new Activity("Buffers refined", Quantity.COUNT, RemsetField.REFINED_BUFFERS),
            new Activity("Of those, by application threads", Quantity.COUNT, RemsetField.MUTATOR_BUFFERS),
            new Activity("Refinement time", Quantity.SECONDS, RemsetField.REFINEMENT_SECONDS),
            new Activity("Sampling time", Quantity.SECONDS, RemsetField.SAMPLING_SECONDS));

    private RemsetTables() {}

    static boolean hasPeriodic(Timeline timeline) {
        Samples<RemsetField> samples = timeline.samples(RemsetField.class);
        return !samples.isEmpty() && !samples.label(0).equals(CUMULATIVE);
    }

    static boolean hasCumulative(Timeline timeline) {
        Samples<RemsetField> samples = timeline.samples(RemsetField.class);
        return !samples.isEmpty() && samples.label(samples.size() - 1).equals(CUMULATIVE);
    }

    static ReportTable periodic(RunStatistics range) {
        Remsets remsets = range.remsets();
        TableMaker<RegionType> grid = grid("Sets by region, mean", remsets, BEFORE_GC, AFTER_GC);
        mean(grid, "Cards before GC", remsets, BEFORE_GC, Measure.OCCUPIED_CARDS);
        mean(grid, "Cards after", remsets, AFTER_GC, Measure.OCCUPIED_CARDS);
        grid.figure(
                "Most cards",
                type -> Quantity.COUNT,
                type -> remsets.held(BEFORE_GC, type, Measure.OCCUPIED_CARDS).max());
        mean(grid, "Size before", remsets, BEFORE_GC, Measure.BYTES);
        mean(grid, "Size after", remsets, AFTER_GC, Measure.BYTES);
        mean(grid, "Regions before", remsets, BEFORE_GC, Measure.REGIONS);
        mean(grid, "Regions after", remsets, AFTER_GC, Measure.REGIONS);
        mean(grid, "Code roots", remsets, BEFORE_GC, Measure.CODE_ROOTS);
        return grid.make();
    }

    static ReportTable cumulative(Timeline timeline) {
        Remsets remsets = new RunStatistics(timeline, timeline.span()).remsets();
        TableMaker<RegionType> grid = grid("Sets by region, at exit", remsets, CUMULATIVE);
        mean(grid, "Cards", remsets, CUMULATIVE, Measure.OCCUPIED_CARDS);
        mean(grid, "Size", remsets, CUMULATIVE, Measure.BYTES);
        mean(grid, "Regions", remsets, CUMULATIVE, Measure.REGIONS);
        mean(grid, "Code roots", remsets, CUMULATIVE, Measure.CODE_ROOTS);
        mean(grid, "Size of code roots", remsets, CUMULATIVE, Measure.CODE_ROOT_BYTES);
        return grid.make();
    }

    /** A row for each type of region that these summaries list. */
    private static TableMaker<RegionType> grid(String heading, Remsets remsets, String... moments) {
        return new TableMaker<>(Stream.of(
                                RegionType.YOUNG,
                                RegionType.OLD,
                                RegionType.HUMONGOUS,
                                RegionType.ARCHIVE,
                                RegionType.FREE)
                        .filter(type -> Stream.of(moments)
                                .anyMatch(moment -> remsets.held(moment, type, Measure.BYTES)
                                                .count()
                                        > 0))
                        .toList())
                .text(heading, RegionType::label);
    }

    private static void mean(
            TableMaker<RegionType> grid, String heading, Remsets remsets, String moment, Measure measure) {
        grid.figure(
                heading,
                type -> measure.isBytes() ? Quantity.BYTES : Quantity.COUNT,
                type -> Math.rint(remsets.held(moment, type, measure).mean()));
    }

    static ReportTable refinement(RunStatistics range) {
        Timeline timeline = range.timeline();
        Samples<RemsetField> samples = timeline.samples(RemsetField.class);
        ToDoubleFunction<Activity> inRange = activity -> {
            Tally total = new Tally();
            total.add(range.remsets().summarised(BEFORE_GC, activity.field).total());
            total.add(range.remsets().summarised(AFTER_GC, activity.field).total());
            return total.total();
        };
        TableMaker<Activity> table = new TableMaker<>(ACTIVITIES.stream()
                        .filter(activity -> samples.has(activity.field))
                        .toList())
                .text("Refinement", Activity::name);
        if (hasPeriodic(timeline)) {
            table.figure("In the range", Activity::quantity, inRange);
        }
        if (hasCumulative(timeline)) {
            table.figure(
                    "From start to exit",
                    Activity::quantity,
                    activity -> samples.get(activity.field, samples.size() - 1));
        }
        return table.make();
    }
}
