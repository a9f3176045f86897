package dev.pauseline.app.cli;

import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.Optional;
import java.util.OptionalDouble;

/** A limit of {@code pauseline check}, in seconds, percent or full collections. */
record Limit(Kind kind, double value) {
    /** "200ms" and a logged 200.000 ms can differ in their last binary digit. */
    private static final double ROUNDING = 1e-12;

    enum Kind {
        MAX_PAUSE("--max-pause", "longest pause", Quantity.SECONDS),
        P99("--p99", "99th percentile pause", Quantity.SECONDS),
        MIN_THROUGHPUT("--min-throughput", "throughput", Quantity.PERCENT),
        MAX_STALLED("--max-stalled", "time stalled", Quantity.PERCENT),
        NO_FULL_GC("--no-full-gc", "full collections", Quantity.COUNT);

        final String option;
        final String figure;
        final Quantity quantity;

        Kind(String option, String figure, Quantity quantity) {
            this.option = option;
            this.figure = figure;
            this.quantity = quantity;
        }
    }

    /** Absent if the input cannot tell. */
    OptionalDouble measure(RunStatistics run) {
        KeyFigures figures = run.figures();
        return switch (kind) {
            case MAX_STALLED -> run.stalledPercent();
            case MAX_PAUSE -> figures.maxPauseSeconds();
            case P99 -> figures.percentileSeconds(99);
            case MIN_THROUGHPUT -> figures.throughputPercent();
            case NO_FULL_GC ->
                figures.knowsKinds() ? OptionalDouble.of((double) figures.fullCount()) : OptionalDouble.empty();
        };
    }

    boolean allows(double measured) {
        return kind == Kind.MIN_THROUGHPUT ? measured >= value - ROUNDING : measured <= value + ROUNDING;
    }

    /** "99th percentile pause 84 ms, limit 50 ms". */
    String describe(double measured) {
        String shown = kind.quantity.format(measured);
        String limit = kind.quantity.format(value);
        if (shown.equals(limit) && !allows(measured)) {
            shown = (measured > value ? "just over " : "just under ") + shown;
        }
        return kind.figure + " " + shown + ", limit " + limit;
    }

    /** Why the run can meet no limit: what was not seen could exceed any. */
    static Optional<String> whyIncomplete(RunPart run) {
        Diagnostics read = run.timeline().diagnostics();
        double missingPercent = run.timeline().coverage().missingPercent(run.range());
        if (read.isGarbled()) {
            return Optional.of("too many of its lines are not understood");
        } else if (missingPercent > 0) {
            return Optional.of(Units.percent(missingPercent) + " of its time is missing");
        }
        // Missing collections have their place in time, so a range can lie clear of them.
        return read.warnings().stream()
                .filter(warning -> warning.kind().makesIncomplete())
                .filter(warning -> warning.kind() != ProblemKind.MISSING || run.isWhole())
                .map(Diagnostics.Problem::message)
                .findFirst();
    }

    /** Why the run has no answer. */
    String whyUnknown(RunPart run) {
        KeyFigures figures = run.statistics().figures();
        Optional<String> incomplete = whyIncomplete(run);
        if (incomplete.isPresent()) {
            return incomplete.get();
        } else if (kind == Kind.MAX_STALLED && run.timeline().jvm().collector().isEmpty()) {
            return "it does not tell its collector";
        } else if (kind == Kind.MAX_STALLED && run.timeline().coverage().has(Coverage.Caveat.STALLS_OMITTED)) {
            return "it does not show stalls and pacing, as a text log with -Xlog:gc* does";
        } else if (!figures.knowsPauses()) {
            return "it does not report pauses";
        } else if (figures.totalsOnly()) {
            return "it has only totals, not single pauses";
        } else if (kind.quantity != Quantity.PERCENT) {
            return run.isWhole() ? "it has no pause" : "it has no pause in that range";
        }
        return run.timeline().axis().isTimed() ? "it covers no time" : "it has no time stamps";
    }
}
