package dev.pauseline.model.compare;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Difference.Better;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Two runs side by side. Counts and totals are given for each minute and phases for each occurrence, so that runs
 * of unequal length compare.
 *
 * @param remsets what G1's remembered sets cost and held, as means
 * @param percentiles the pause percentiles of both, for drawing one over the other
 * @param phases mean time of each phase, the largest change first
 * @param settings the collector, header facts and JVM flags that differ
 * @param flagsCompared false if a source does not give its flags, so that more may differ than is listed
 * @param newSignOfTrouble a sign of a leak in the other run, where the base has none. A gain does not settle it
 */
public record Comparison(
        List<Difference> figures,
        List<Difference> remsets,
        List<Percentile> percentiles,
        List<Difference> phases,
        List<SettingDifference> settings,
        boolean flagsCompared,
        List<FindingChange> findings,
        Optional<Doubt> newSignOfTrouble,
        Conclusion conclusion) {

    public static final List<Double> PERCENTS = List.of(0.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.9, 99.99, 100.0);

    /** NaN for a run without pauses. 0 is the shortest pause and 100 the longest. */
    public record Percentile(double percent, double baseSeconds, double otherSeconds) {}

    /** A trouble that at least one of the runs has. */
    public record FindingChange(Trouble trouble, Status status, Optional<Finding> base, Optional<Finding> other) {}

    public enum Status {
        NEW("new"),
        REMAINS("remains"),
        GONE("gone"),
        /** It fired in one run, and the other lacks the data to tell. */
        UNKNOWN("unknown");

        private final String label;

        Status(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public static Comparison of(Timeline base, Timeline other) {
        return of(base, base.span(), other, other.span());
    }

    public static Comparison of(Timeline base, TimeRange baseRange, Timeline other, TimeRange otherRange) {
        List<ComparedRun> both =
                ComparedRun.all(List.of(new RunStatistics(base, baseRange), new RunStatistics(other, otherRange)));
        return of(both.get(0), both.get(1));
    }

    static Comparison of(ComparedRun base, ComparedRun other) {
        RunStatistics was = base.whole();
        RunStatistics is = other.whole();
        Jvm baseJvm = base.timeline().jvm();
        Jvm otherJvm = other.timeline().jvm();
        List<FindingChange> findings =
                findings(base.diagnosis().findings(), other.diagnosis().findings());
        return new Comparison(
                figures(base, other, figure -> !Figure.OF_REMSETS.contains(figure)),
                figures(base, other, Figure.OF_REMSETS::contains),
                percentiles(was.figures(), is.figures()),
                phases(was.phases().timesByName(), is.phases().timesByName()),
                JvmSettings.differences(baseJvm, otherJvm),
                JvmSettings.knowsFlags(baseJvm) && JvmSettings.knowsFlags(otherJvm),
                findings,
                other.signOfTrouble()
                        .filter(any -> !base.mayLeak() && base.failure().isEmpty()),
                Conclusion.of(base, other, findings));
    }

    private static List<Difference> figures(ComparedRun base, ComparedRun other, Predicate<Figure> wanted) {
        return Stream.of(Figure.values())
                .filter(figure -> wanted.test(figure) && figure.isWorthListing(List.of(base.whole(), other.whole())))
                .map(figure -> figure.between(base, other))
                .toList();
    }

    private static List<Percentile> percentiles(KeyFigures base, KeyFigures other) {
        return PERCENTS.stream()
                .map(percent -> new Percentile(
                        percent,
                        base.percentileSeconds(percent).orElse(Double.NaN),
                        other.percentileSeconds(percent).orElse(Double.NaN)))
                .toList();
    }

    private static List<Difference> phases(Map<String, Tally> base, Map<String, Tally> other) {
        Set<String> names = new LinkedHashSet<>(base.keySet());
        names.addAll(other.keySet());
        Tally none = new Tally();
        return names.stream()
                .map(name -> new Difference(
                        name,
                        name,
                        Quantity.SECONDS,
                        base.getOrDefault(name, none).mean(),
                        other.getOrDefault(name, none).mean(),
                        Better.LOWER,
                        "",
                        false))
                .filter(phase -> phase.base() > 0 || phase.other() > 0)
                .sorted(Comparator.comparingDouble(Comparison::change).reversed())
                .toList();
    }

    /** A phase that only one run has comes last. */
    private static double change(Difference phase) {
        double change = Math.abs(phase.other() - phase.base());
        return Double.isNaN(change) ? -1 : change;
    }

    private static List<FindingChange> findings(Findings base, Findings other) {
        List<FindingChange> changes = new ArrayList<>();
        for (Trouble trouble : Trouble.values()) {
            Optional<Finding> was = base.find(trouble);
            Optional<Finding> is = other.find(trouble);
            if (was.isPresent() && is.isPresent()) {
                changes.add(new FindingChange(trouble, Status.REMAINS, was, is));
            } else if (was.isPresent()) {
                changes.add(
                        new FindingChange(trouble, other.isUnchecked(trouble) ? Status.UNKNOWN : Status.GONE, was, is));
            } else if (is.isPresent()) {
                changes.add(
                        new FindingChange(trouble, base.isUnchecked(trouble) ? Status.UNKNOWN : Status.NEW, was, is));
            }
        }
        changes.sort(Comparator.comparing(FindingChange::status));
        return List.copyOf(changes);
    }
}
