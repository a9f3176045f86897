package dev.pauseline.model.fleet;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.series.HeapField;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The key figures of a member over all its runs. The time between runs counts for nothing. What is unknown is NaN.
 *
 * @param heapAfterBytes of the latest run
 * @param liveBytes the largest of any run
 */
public record MemberFigures(
        double pausedPercent,
        double stalledPercent,
        double pauseCount,
        double pausesPerSecond,
        double longestPauseSeconds,
        double fullCount,
        double heapAfterBytes,
        double liveBytes,
        double allocationBytesPerSecond) {

    static MemberFigures of(List<FleetRun> runs) {
        ToDoubleFunction<FleetRun> count =
                run -> figures(run).knowsPauses() ? (double) figures(run).pauseCount() : Double.NaN;
        return new MemberFigures(
                mean(runs, run -> 100 - figures(run).throughputPercent().orElse(Double.NaN)),
                mean(
                        runs,
                        run -> run.timeline().jvm().stallsThreads()
                                ? run.statistics().stalledPercent().orElse(Double.NaN)
                                : Double.NaN),
                known(runs, count).reduce(Double::sum).orElse(Double.NaN),
                mean(runs, run -> count.applyAsDouble(run) / seenSeconds(run)),
                known(runs, run -> figures(run).maxPauseSeconds().orElse(Double.NaN))
                        .max()
                        .orElse(Double.NaN),
                known(
                                runs,
                                run -> figures(run).knowsKinds()
                                        ? (double) figures(run).fullCount()
                                        : Double.NaN)
                        .reduce(Double::sum)
                        .orElse(Double.NaN),
                runs.get(runs.size() - 1)
                        .statistics()
                        .tally(HeapField.USED_AFTER)
                        .last(),
                known(
                                runs,
                                run -> run.diagnosis()
                                        .sizing()
                                        .map(sizing -> sizing.need().liveBytes())
                                        .orElse(Double.NaN))
                        .max()
                        .orElse(Double.NaN),
                mean(runs, run -> figures(run).allocationBytesPerSecond().orElse(Double.NaN)));
    }

    private static KeyFigures figures(FleetRun run) {
        return run.statistics().figures();
    }

    private static DoubleStream known(List<FleetRun> runs, ToDoubleFunction<FleetRun> figure) {
        return runs.stream().mapToDouble(figure).filter(Double::isFinite);
    }

    /** Weighted by time. */
    private static double mean(List<FleetRun> runs, ToDoubleFunction<FleetRun> figure) {
        double sum = 0;
        double seconds = 0;
        for (FleetRun run : runs) {
            double value = figure.applyAsDouble(run);
            if (Double.isFinite(value)) {
                sum += value * seenSeconds(run);
                seconds += seenSeconds(run);
            }
        }
        return sum / seconds;
    }

    private static double seenSeconds(FleetRun run) {
        return run.timeline().axis().isTimed() ? run.timeline().coverage().seenSeconds(run.range()) : Double.NaN;
    }

    /** The share of the time in which the application was held up, as far as it is known. */
    double lostPercent() {
        return DoubleStream.of(pausedPercent, stalledPercent)
                .filter(Double::isFinite)
                .sum();
    }
}
