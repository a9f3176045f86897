package dev.pauseline.app.report;

import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.EventTable;
import dev.pauseline.model.stats.PhaseTable;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Safepoints;
import dev.pauseline.model.stats.Tally;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The tables of statistics of a range. */
public enum RunTable {
    BY_KIND("By kind"),
    BY_CAUSE("By cause"),
    BY_PHASE("By phase"),
    CONCURRENT("Concurrent"),
    OTHER_SAFEPOINTS("Other safepoints"),
    GC_SAFEPOINTS("GC safepoints"),
    REMSETS("Remembered sets"),
    REMSETS_AT_EXIT("Remsets at exit"),
    REFINEMENT("Refinement"),
    RUNTIME_TOTALS("Runtime totals");

    private static final double MINOR_PHASE_SHARE = 0.01;

    private final String title;

    RunTable(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether any range of the run could have rows. It is quick, so a UI thread can ask. */
    public boolean hasData(Timeline timeline) {
        return switch (this) {
            case BY_KIND, BY_CAUSE -> !timeline.pauses().isEmpty();
            case BY_PHASE -> !timeline.pauses().phaseTypes().isEmpty();
            case CONCURRENT -> !timeline.concurrent().isEmpty();
            case OTHER_SAFEPOINTS, GC_SAFEPOINTS ->
                !timeline.samples(SafepointField.class).isEmpty();
            case REMSETS -> RemsetTables.hasPeriodic(timeline);
            case REMSETS_AT_EXIT -> RemsetTables.hasCumulative(timeline);
            case REFINEMENT -> !timeline.samples(RemsetField.class).isEmpty();
            case RUNTIME_TOTALS -> !timeline.samples(RuntimeTotalsField.class).isEmpty();
        };
    }

    public ReportTable of(RunStatistics range) {
        Timeline timeline = range.timeline();
        return switch (this) {
            case BY_KIND ->
                events("Pause", timeline.pauses(), range.pauseTable().byLabel());
            case BY_CAUSE ->
                events("Cause", timeline.pauses(), range.pauseTable().byCause());
            case BY_PHASE -> phases(range);
            case CONCURRENT ->
                events(
                        "Concurrent work",
                        timeline.concurrent(),
                        range.concurrentTable().byName());
            case OTHER_SAFEPOINTS -> safepoints("Other safepoint", range, false);
            case GC_SAFEPOINTS -> safepoints("GC safepoint", range, true);
            case REMSETS -> RemsetTables.periodic(range);
            case REMSETS_AT_EXIT -> RemsetTables.cumulative(timeline);
            case REFINEMENT -> RemsetTables.refinement(range);
            case RUNTIME_TOTALS -> runtimeTotals(range);
        };
    }

    /** Each group leads to its longest event. */
    private static ReportTable events(String heading, Events events, List<EventTable.Row> groups) {
        return new TableMaker<>(groups)
                .text(heading, EventTable.Row::label)
                .count("Count", group -> group.seconds().count())
                .time("Total", group -> group.seconds().total())
                .time("Mean", group -> group.seconds().mean())
                .time("Median", EventTable.Row::p50Seconds)
                .time("p99", EventTable.Row::p99Seconds)
                .time("Longest", group -> group.seconds().max())
                .linking(group ->
                        new ReportTable.Link.ToEvent(events.id(group.seconds().maxRow())))
                .minorIf(group -> groups.size() == 1 && group.label().equals(EventTable.NO_CAUSE))
                .make();
    }

    private static ReportTable phases(RunStatistics range) {
        List<PhaseTable.Row> phases = range.phases().rows();
        Set<PhaseType> major = majorPhases(phases, range.figures().totalPauseSeconds());
        TableMaker<PhaseTable.Row> table = new TableMaker<>(phases)
                .text(
                        "Phase",
                        row -> "  ".repeat(row.type().depth()) + row.type().name())
                .count("Count", row -> row.values().count());
        phaseFigure(table, "Total", Tally::total);
        phaseFigure(table, "Mean", Tally::mean);
        phaseFigure(table, "Longest", Tally::max);
        return table.time("Slowest worker", row -> row.slowestWorker().max())
                .linking(row -> new ReportTable.Link.ToPhase(row.type().name()))
                .minorIf(row -> !major.contains(row.type()))
                .make();
    }

    /** Rows that count things sort below those that are times, as the two cannot be compared. */
    private static void phaseFigure(TableMaker<PhaseTable.Row> table, String heading, ToDoubleFunction<Tally> figure) {
        table.number(
                heading,
                row -> (row.type().unit().isTime() ? Quantity.SECONDS : Quantity.COUNT)
                        .format(figure.applyAsDouble(row.values())),
                row -> row.type().unit().isTime() ? figure.applyAsDouble(row.values()) : Double.NaN);
    }

    private static Set<PhaseType> majorPhases(List<PhaseTable.Row> phases, double pausedSeconds) {
        Set<PhaseType> major = new HashSet<>();
        for (PhaseTable.Row row : phases) {
            PhaseType type = row.type();
            boolean isPhase = type.unit().isTime() && !type.name().equals("GC Worker Total");
            if (isPhase
                    && row.values().total() >= MINOR_PHASE_SHARE * pausedSeconds
                    && (type.parent() == null || major.contains(type.parent()))) {
                major.add(type);
            }
        }
        return major;
    }

    /** Those of collections are minor, as they are the pauses again. */
    private static ReportTable safepoints(String heading, RunStatistics range, boolean gc) {
        return new TableMaker<>(range.safepointTable().operations().stream()
                        .filter(operation -> operation.gc() == gc)
                        .toList())
                .text(heading, Safepoints.Operation::name)
                .count("Count", operation -> operation.seconds().count())
                .time("Total", operation -> operation.seconds().total())
                .time("Longest", operation -> operation.seconds().max())
                .time("Mean to reach", operation -> operation.secondsToReach().mean())
                .time(
                        "Longest to reach",
                        operation -> operation.secondsToReach().max())
                .linking(operation -> new ReportTable.Link.ToLane("safepoints"))
                .minorIf(Safepoints.Operation::gc)
                .make();
    }

    private static ReportTable runtimeTotals(RunStatistics range) {
        Samples<RuntimeTotalsField> samples = range.timeline().samples(RuntimeTotalsField.class);
        int last = samples.within(range.sampledRange()).to() - 1;
        return new TableMaker<>(Stream.of(RuntimeTotalsField.values())
                        .filter(field -> last >= 0 && samples.has(field))
                        .toList())
                .text("From the program's start to the end of the range", RunTable::label)
                .figure("Value", RunTable::quantity, field -> samples.get(field, last))
                .make();
    }

    private static String label(RuntimeTotalsField field) {
        return switch (field) {
            case COLLECTIONS -> "Collections";
            case PAUSE_SECONDS -> "Time paused";
            case LONGEST_PAUSE_SECONDS -> "Longest pause";
            case COLLECTION_SECONDS -> "Time collecting";
            case LONGEST_COLLECTION_SECONDS -> "Longest collection";
            case PREPARE_SECONDS -> "Time preparing";
            case MARK_SECONDS -> "Time marking";
            case SWEEP_SECONDS -> "Time sweeping";
            case PEAK_POOL_BYTES -> "Largest pool size";
            case ALLOCATED_BYTES -> "Allocated";
        };
    }

    private static Quantity quantity(RuntimeTotalsField field) {
        return switch (field) {
            case COLLECTIONS -> Quantity.COUNT;
            case PEAK_POOL_BYTES, ALLOCATED_BYTES -> Quantity.BYTES;
            default -> Quantity.SECONDS;
        };
    }
}
