package dev.pauseline.model.compare;

import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What a comparison comes to, in one sentence. It names only changes that are large enough to be felt. */
public record Conclusion(Outcome outcome, String sentence) {
    /** Of the other run against the base. */
    public enum Outcome {
        BETTER,
        WORSE,
        MIXED,
        SAME,
        UNKNOWN
    }

    /** @param least the smallest change that counts, in the figure's unit */
    private record Criterion(Figure figure, String words, double least) {}

    /** The gravest first. A change of less is lost in the rounding of logs, or is one that no request would notice. */
    private static final List<Criterion> CRITERIA = List.of(
            new Criterion(Figure.STALLED_SHARE, "time stalled", 1),
            new Criterion(Figure.FULL, "full collections an hour", 0),
            new Criterion(Figure.THROUGHPUT, "throughput", 0.1),
            new Criterion(Figure.P99, "the 99th percentile pause", 0.001),
            new Criterion(Figure.MAX, "the longest pause", 0.01),
            new Criterion(Figure.GC_CPU, "GC CPU time a minute", 0.1),
            new Criterion(Figure.P50, "the median pause", 0.001));

    /** The larger of two costs must be this many times the smaller. */
    private static final double LEAST_RATIO = 1.25;

    /** More do not fit in a sentence. */
    private static final int MOST_REASONS = 2;

    /** A run that is this many times shorter had far less chance to meet a full collection or a long pause. */
    private static final double MUCH_SHORTER = 5;

    /** A short run with fewer has hardly collected, so its figures win by default. */
    private static final int FEWEST_PAUSES = 3;

    static Conclusion of(Comparison comparison) {
        double baseSeconds = value(comparison, Figure.LENGTH, Difference::base);
        double otherSeconds = value(comparison, Figure.LENGTH, Difference::other);
        if (!(Math.max(baseSeconds, otherSeconds) > MUCH_SHORTER * Math.min(baseSeconds, otherSeconds))) {
            return ofChanges(comparison);
        }
        boolean otherIsShorter = otherSeconds < baseSeconds;
        double seconds = Math.min(baseSeconds, otherSeconds);
        double pauses =
                seconds / 60 * value(comparison, Figure.PAUSES, otherIsShorter ? Difference::other : Difference::base);
        Conclusion changes = ofChanges(comparison);
        if (changes.outcome != (otherIsShorter ? Outcome.BETTER : Outcome.WORSE)) {
            return changes;
        }
        String shorter = (otherIsShorter ? "the other run" : "the base") + " lasted only " + Units.duration(seconds)
                + ", against " + Units.duration(Math.max(baseSeconds, otherSeconds));
        return Math.round(pauses) < FEWEST_PAUSES && !Double.isNaN(pauses)
                ? new Conclusion(
                        Outcome.UNKNOWN, "There is no telling which is better: " + shorter + ", and hardly collected.")
                : new Conclusion(changes.outcome, changes.sentence.replaceFirst("\\.$", "") + "; but " + shorter + ".");
    }

    private static double value(Comparison comparison, Figure figure, ToDoubleFunction<Difference> side) {
        return comparison.figures().stream()
                .filter(each -> each.id().equals(figure.id()))
                .mapToDouble(side)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static Conclusion ofChanges(Comparison comparison) {
        List<String> better = new ArrayList<>();
        List<String> worse = new ArrayList<>();
        boolean anyJudged = false;
        for (Criterion criterion : CRITERIA) {
            for (Difference figure : comparison.figures()) {
                if (figure.id().equals(criterion.figure().id())
                        && figure.whyNotJudged().isEmpty()
                        && !Double.isNaN(figure.base() + figure.other())) {
                    anyJudged = true;
                    if (isFelt(figure, criterion.least())) {
                        (figure.outcome() == Difference.Outcome.BETTER ? better : worse).add(change(criterion, figure));
                    }
                }
            }
        }
        for (Comparison.FindingChange change : comparison.findings()) {
            String title = "the finding \"" + change.trouble().title() + "\"";
            if (change.status() == Comparison.Status.NEW && isGrave(change.other())) {
                worse.add(title + " is new");
            } else if (change.status() == Comparison.Status.GONE && isGrave(change.base())) {
                better.add(title + " is gone");
            } else if (change.status() == Comparison.Status.REMAINS) {
                Severity was = change.base().orElseThrow().severity();
                Severity is = change.other().orElseThrow().severity();
                if (is != was) {
                    (is.compareTo(was) < 0 ? worse : better).add(title + " went from " + was.id() + " to " + is.id());
                }
            }
        }
        if (!better.isEmpty() && !worse.isEmpty()) {
            return new Conclusion(
                    Outcome.MIXED,
                    "The other run is both better and worse: " + better.get(0) + ", but " + worse.get(0) + ".");
        } else if (!better.isEmpty()) {
            return new Conclusion(Outcome.BETTER, "The other run is better: " + reasons(better));
        } else if (!worse.isEmpty()) {
            return new Conclusion(Outcome.WORSE, "The other run is worse: " + reasons(worse));
        }
        return anyJudged
                ? new Conclusion(Outcome.SAME, "Neither run is clearly better in the figures that both have.")
                : new Conclusion(Outcome.UNKNOWN, "The runs have too little in common to say which is better.");
    }

    private static boolean isFelt(Difference figure, double least) {
        double was = figure.cost(figure.base());
        double is = figure.cost(figure.other());
        return Math.abs(is - was) > least && Math.max(was, is) >= LEAST_RATIO * Math.min(was, is);
    }

    private static boolean isGrave(Optional<Finding> finding) {
        return finding.filter(Finding::isHarmful).isPresent();
    }

    private static String change(Criterion criterion, Difference figure) {
        return criterion.words() + (figure.other() > figure.base() ? " rose from " : " fell from ")
                + figure.quantity().format(figure.base()) + " to "
                + figure.quantity().format(figure.other());
    }

    private static String reasons(List<String> all) {
        return String.join(", and ", all.subList(0, Math.min(MOST_REASONS, all.size()))) + ".";
    }
}
