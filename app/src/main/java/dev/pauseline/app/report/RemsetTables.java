package dev.pauseline.app.report;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The tables of G1's remembered-set summaries. The cumulative summary at exit counts from the start of the JVM, so it
 * is kept apart from the periodic ones.
 */
final class RemsetTables {
    private record Row(String name, Quantity quantity, Tally values) {}

    private RemsetTables() {}

    static boolean hasPeriodic(Timeline timeline) {
        return summaries(timeline, all(timeline), false).findAny().isPresent();
    }

    static boolean hasCumulative(Timeline timeline) {
        Samples<RemsetField> samples = samples(timeline);
        return !samples.isEmpty() && samples.label(samples.size() - 1).equals(RemsetField.CUMULATIVE);
    }

    static ReportTable periodic(RunStatistics range) {
        return new TableMaker<>(rows(range.timeline(), samples(range.timeline()).within(range.sampledRange()), false))
                .text("Periodic summaries in the range", Row::name)
                .figure("Least", Row::quantity, row -> row.values.min())
                .figure("Mean", Row::quantity, row -> row.values.mean())
                .figure("Most", Row::quantity, row -> row.values.max())
                .figure("Last", Row::quantity, row -> row.values.last())
                .make();
    }

    static ReportTable cumulative(Timeline timeline) {
        return new TableMaker<>(rows(timeline, all(timeline), true))
                .text("Cumulative summary, from the start of the JVM", Row::name)
                .figure("At exit", Row::quantity, row -> row.values.last())
                .make();
    }

    private static Samples<RemsetField> samples(Timeline timeline) {
        return timeline.samples(RemsetField.class);
    }

    private static Rows all(Timeline timeline) {
        return samples(timeline).all();
    }

    private static IntStream summaries(Timeline timeline, Rows within, boolean cumulative) {
        Samples<RemsetField> samples = samples(timeline);
        return IntStream.range(within.from(), within.to())
                .filter(row -> samples.label(row).equals(RemsetField.CUMULATIVE) == cumulative);
    }

    private static List<Row> rows(Timeline timeline, Rows within, boolean cumulative) {
        Figures table = new Figures(
                samples(timeline), summaries(timeline, within, cumulative).toArray());
        for (RegionType type : RegionType.values()) {
            table.addRegionType(type);
        }
        table.add("Largest remembered set of one region", Quantity.BYTES, RemsetField.LARGEST_REGION_BYTES);
        table.add("Cards in that set", Quantity.COUNT, RemsetField.LARGEST_REGION_CARDS);
        String since = cumulative ? "" : " since the summary before";
        table.add("Coarsenings" + since, Quantity.COUNT, RemsetField.COARSENINGS);
        table.add("Cards refined" + since, Quantity.COUNT, RemsetField.REFINED_CARDS);
        table.add("Buffers refined" + since, Quantity.COUNT, RemsetField.REFINED_BUFFERS);
        table.add("Of those, by application threads", Quantity.COUNT, RemsetField.MUTATOR_BUFFERS);
        table.add("Refinement time" + since, Quantity.SECONDS, RemsetField.REFINEMENT_SECONDS);
        table.add("Sampling time" + since, Quantity.SECONDS, RemsetField.SAMPLING_SECONDS);
        return table.rows;
    }

    /** Collects the figures that the summaries have. */
    private static final class Figures {
        final List<Row> rows = new ArrayList<>();
        private final Samples<RemsetField> samples;
        private final int[] summaries;

        Figures(Samples<RemsetField> samples, int[] summaries) {
            this.samples = samples;
            this.summaries = summaries;
        }

        void addRegionType(RegionType type) {
            String name = type.label() + ": ";
            RemsetField regions = RemsetField.of(type, Measure.REGIONS);
            RemsetField bytes = RemsetField.of(type, Measure.BYTES);
            add(name + "regions", Quantity.COUNT, regions);
            add(name + "size", Quantity.BYTES, bytes);
            add(name + "share of all sets", Quantity.PERCENT, row -> 100 * samples.get(bytes, row) / totalBytes(row));
            add(name + "size per region", Quantity.BYTES, row -> samples.get(bytes, row) / samples.get(regions, row));
            add(name + "occupied cards", Quantity.COUNT, RemsetField.of(type, Measure.OCCUPIED_CARDS));
            add(name + "code roots", Quantity.COUNT, RemsetField.of(type, Measure.CODE_ROOTS));
            add(name + "size of code roots", Quantity.BYTES, RemsetField.of(type, Measure.CODE_ROOT_BYTES));
        }

        private double totalBytes(int row) {
            Tally sizes = new Tally();
            for (RegionType type : RegionType.values()) {
                sizes.add(samples.get(RemsetField.of(type, Measure.BYTES), row));
            }
            return sizes.total();
        }

        void add(String name, Quantity quantity, RemsetField field) {
            add(name, quantity, row -> samples.get(field, row));
        }

        private void add(String name, Quantity quantity, IntToDoubleFunction value) {
            Tally values = new Tally();
            IntStream.of(summaries).mapToDouble(value).filter(Double::isFinite).forEach(values::add);
            if (values.count() > 0) {
                rows.add(new Row(name, quantity, values));
            }
        }
    }
}
