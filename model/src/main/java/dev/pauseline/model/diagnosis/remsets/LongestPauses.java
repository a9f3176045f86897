package dev.pauseline.model.diagnosis.remsets;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.RemsetCost;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.RemsetWork;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What changed when the pauses grew: the longest tenth of them against the shorter half, as means. */
final class LongestPauses {
    /** Pauses of one kind and size differ by less on a busy machine. */
    private static final double GROWN_FACTOR = 2;

    /** With fewer, none can be called usual. */
    private static final int FEWEST_PAUSES = 4;

    /** Enough for a steady mean, spread over the range. Each of the longest is read, as one can outweigh the rest. */
    private static final int MOST_USUAL = 1000;

    /** Cards that grew by less do not explain a time that has doubled. */
    private static final double MORE_CARDS_FACTOR = 1.25;

    /** Of what the pauses grew by. */
    private static final double REMSETS_SHARE = 1.0 / 3;

    private record Change(double usual, double longest) {
        double growth() {
            return longest - usual;
        }

        String inTime() {
            return "from " + Units.duration(usual) + " to " + Units.duration(longest);
        }

        String inCards() {
            return "from " + Units.count(Math.round(usual)) + " to " + Units.count(Math.round(longest));
        }

        boolean isMoreCards() {
            return longest > MORE_CARDS_FACTOR * usual;
        }
    }

    private final Evidence evidence;
    private final Events pauses;
    private final RemsetWork work;
    private final int[] usual;
    private final int[] longest;
    private final boolean grewInRemsets;
    private final boolean leavesStartOut;

    private LongestPauses(Evidence evidence, int[] rows, boolean leavesStartOut) {
        this.evidence = evidence;
        this.leavesStartOut = leavesStartOut;
        pauses = evidence.timeline.pauses();
        work = new RemsetWork(evidence.timeline);
        Percentiles lengths = lengths(pauses, rows);
        double median = lengths.at(50).orElseThrow();
        double least = Math.max(lengths.at(90).orElseThrow(), GROWN_FACTOR * median);
        int[] shorter = Arrays.stream(rows)
                .filter(row -> pauses.duration(row) <= median)
                .toArray();
        int step = 1 + shorter.length / MOST_USUAL;
        usual = IntStream.iterate(0, i -> i < shorter.length, i -> i + step)
                .map(i -> shorter[i])
                .toArray();
        longest = Arrays.stream(rows)
                .filter(row -> pauses.duration(row) >= least && pauses.duration(row) > 0)
                .toArray();
        double growth =
                longest.length == 0 ? 0 : change(row -> work.of(row).seconds()).growth();
        grewInRemsets = growth >= RemsetCost.LEAST_SECONDS
                && growth >= REMSETS_SHARE * change(pauses::duration).growth();
    }

    /** Of the pauses with detailed phases. Empty if none stands out. */
    static Optional<LongestPauses> of(Evidence evidence) {
        return among(
                evidence,
                evidence.statistics.remsets().pauses().stream()
                        .mapToInt(RemsetWork.Pause::row)
                        .toArray());
    }

    private static Optional<LongestPauses> among(Evidence evidence, int[] rows) {
        int[] settled = withoutStart(evidence, rows);
        return settled.length < FEWEST_PAUSES
                ? Optional.empty()
                : Optional.of(new LongestPauses(evidence, settled, settled.length < rows.length))
                        .filter(found -> found.longest.length > 0);
    }

    /** The first pauses of a JVM are long because all that it loads survives. They did not grow, however long they go on. */
    private static int[] withoutStart(Evidence evidence, int[] rows) {
        Events pauses = evidence.timeline.pauses();
        boolean fromStart = RunStart.isIncluded(evidence.timeline)
                && rows.length > 0
                && pauses.overlapping(evidence.statistics.sampledRange()).from() == 0;
        double median = lengths(pauses, rows).at(50).orElse(0);
        return evidence.time.afterWarmUp(Arrays.stream(rows)
                .dropWhile(row -> fromStart && pauses.duration(row) > median)
                .toArray());
    }

    private static Percentiles lengths(Events pauses, int[] rows) {
        return new Percentiles(Arrays.stream(rows).mapToDouble(pauses::duration).toArray());
    }

    /** Without phases, only the cards that the sets held before each pause can be compared. */
    static Optional<String> againstSummaries(Evidence evidence) {
        Map<Integer, Double> cards = evidence.statistics.remsets().cardsBeforePauses();
        return among(
                        evidence,
                        cards.keySet().stream().mapToInt(row -> row).sorted().toArray())
                .map(found -> {
                    Change held = found.change(row -> cards.getOrDefault(row, Double.NaN));
                    return found.opening()
                            + (held.isMoreCards()
                                    ? "the cards in the sets grew " + held.inCards()
                                    : "the sets held no more cards")
                            + ".";
                });
    }

    boolean grewInRemsets() {
        return grewInRemsets;
    }

    String sentence() {
        if (!grewInRemsets()) {
            return opening() + otherPhase() + " grew most.";
        }
        Change merge = change(row -> work.of(row).mergeSeconds());
        Change scan = change(row -> work.of(row).scanSeconds());
        Change cards = change(row -> work.of(row).scannedCards());
        boolean merging = merge.growth() > scan.growth();
        String grew = opening() + evidence.remsetCost().nameOf(merging) + " grew " + (merging ? merge : scan).inTime();
        if (Double.isNaN(cards.growth())) {
            return grew + ".";
        }
        return grew
                + (cards.isMoreCards()
                        ? ", and the cards scanned " + cards.inCards() + "."
                        : " with no more cards to scan, as when GC threads lack a CPU.");
    }

    private String opening() {
        Change length = change(pauses::duration);
        boolean mixed = areMixed(longest) && !areMixed(usual);
        return "In the longest " + (longest.length == 1 ? "pause" : "pauses")
                + (leavesStartOut ? " after start-up (" : " (") + (mixed ? "mixed, " : "")
                + Units.duration(length.longest) + " against the usual " + Units.duration(length.usual) + "), ";
    }

    private boolean areMixed(int[] rows) {
        return 2
                        * Arrays.stream(rows)
                                .filter(row -> pauses.kind(row) == EventKind.MIXED)
                                .count()
                > rows.length;
    }

    private String otherPhase() {
        PhaseBreakdown breakdown = new PhaseBreakdown(evidence.timeline);
        double[] growth = new double[breakdown.segments().size()];
        double[] split = new double[growth.length];
        for (int[] rows : new int[][] {usual, longest}) {
            for (int row : rows) {
                breakdown.split(row, split);
                for (int segment = 0; segment < split.length; segment++) {
                    growth[segment] += (rows == usual ? -1 : 1) * split[segment] / rows.length;
                }
            }
        }
        int grown = IntStream.range(0, growth.length)
                .boxed()
                .max(Comparator.comparingDouble(segment -> growth[segment]))
                .orElseThrow();
        return grown == breakdown.otherSegment()
                ? "the time outside the main phases"
                : "the " + breakdown.segments().get(grown) + " phase";
    }

    private Change change(IntToDoubleFunction figure) {
        return new Change(mean(usual, figure), mean(longest, figure));
    }

    private static double mean(int[] rows, IntToDoubleFunction figure) {
        return Arrays.stream(rows)
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
    }
}
