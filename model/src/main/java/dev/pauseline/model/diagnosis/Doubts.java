package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.evidence.Climb;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.evidence.LiveReading;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.evidence.UncollectedHeap;
import dev.pauseline.model.diagnosis.rules.Examination;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks for a reason not to call a run healthy. */
final class Doubts {
    /** An old generation this full will soon be collected, and only that shows what it holds. */
    private static final double NEAR_THE_TOP_PERCENT = 75;

    private static final String NEXT_OLD_COLLECTION = "The next old collection will tell; jcmd PID GC.run forces one.";

    /** What is lost there is the end, where a JVM that died has its trouble. */
    private static final Set<ProblemKind> LOST_ENDS = Set.of(ProblemKind.CUT_SHORT, ProblemKind.UNREADABLE);

    /** A start-up or a pasted fragment says nothing of how the application runs. A quiet minute does. */
    private static final double SHORTEST_SECONDS = 2;

    private static final int FEWEST_COLLECTIONS = 3;

    /** The odd line is torn where two threads write at once. More than that is a fault of the file. */
    private static final int PAUSES_FOR_EACH_DAMAGED_PLACE = 100;

    private static final int MOST_DAMAGED_PLACES = 10;

    private static final String AS_WRITTEN = "The file as the JVM wrote it would tell.";

    private Doubts() {}

    /** The gravest, if there is any. */
    static Optional<Doubt> in(Evidence evidence, Examination examination) {
        return tooLittle(evidence, examination)
                .or(() -> unsettled(evidence))
                .or(() -> incomplete(evidence))
                .or(() -> pacingUnseen(evidence));
    }

    /** Whether the source shows enough of the pauses to say that none was too long. */
    static boolean sawEnough(Evidence evidence, Examination examination) {
        return tooLittle(evidence, examination)
                .or(() -> incomplete(evidence))
                .or(() -> pacingUnseen(evidence))
                .isEmpty();
    }

    /** Pauses are lost from time that counts as seen, so the run's figures flatter it. */
    static Optional<Doubt> damage(Evidence evidence) {
        return (evidence.timeline.diagnostics().isGarbled()
                        ? Optional.of("many lines were not understood")
                        : tooDamaged(evidence))
                .flatMap(seen -> doubt(Doubt.Kind.INCOMPLETE, seen, AS_WRITTEN));
    }

    /** Pacing misses a goal as a pause does. */
    private static Optional<Doubt> pacingUnseen(Evidence evidence) {
        return doubt(
                        Doubt.Kind.TOO_LITTLE,
                        "this source does not show how long Shenandoah slows threads down",
                        "A log from -Xlog:gc* would tell.")
                .filter(any -> evidence.cost.ownGoal().isPresent() && evidence.hidesPacing());
    }

    private static Optional<Doubt> tooLittle(Evidence evidence, Examination examination) {
        if (evidence.time.isUnseen()) {
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "the source lacks this stretch of time",
                    "Open the part of the log that has it.");
        } else if (!examination.hasJudgedPauses()
                || (evidence.cost.ownGoal().isPresent() && !showsEachPause(evidence))) {
            return doubt(Doubt.Kind.TOO_LITTLE, "this source does not show single pauses", stepToSeePauses(evidence));
        } else if (evidence.statistics.figures().pauseCount() == 0 && evidence.census.collections() == 0) {
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "no collection ran in this time",
                    "A log of the application under load would tell.");
        }
        int collections = evidence.census.collections();
        double seconds = evidence.time.isTimed() ? evidence.time.seenSeconds() : Double.NaN;
        if (collections < FEWEST_COLLECTIONS && !(seconds >= PauseCost.WINDOW_SECONDS)) {
            String seen =
                    Units.count(collections, "collection") + (seconds > 0 ? " in " + Units.duration(seconds) : "");
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "there " + (collections == 1 ? "is" : "are") + " only " + seen,
                    "A longer log would tell.");
        } else if (seconds < SHORTEST_SECONDS) {
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "there is only " + Units.duration(seconds) + " of it",
                    "A longer log would tell.");
        }
        return Optional.empty();
    }

    private static boolean showsEachPause(Evidence evidence) {
        return evidence.timeline.coverage().hasEachPause()
                && warnings(evidence, ProblemKind.PAUSES_NOT_LOGGED).isEmpty();
    }

    private static String stepToSeePauses(Evidence evidence) {
        if (evidence.timeline.coverage().runtime() == RuntimeFamily.D) {
            return "The D runtime gives only totals, so go by the charts.";
        }
        return evidence.setup.possibleJdks().newest() <= 8
                ? "A log from -XX:+PrintGCDetails would tell."
                : "A log from -Xlog:gc* would tell.";
    }

    private static Optional<Doubt> unsettled(Evidence evidence) {
        LiveTrend trend = evidence.liveTrend();
        if (trend.growth().isPresent()) {
            Climb growth = trend.growth().get();
            String pace = evidence.time.isTimed()
                    ? " by " + Wording.growth(growth.bytesPerSecond()) + ", which fills the "
                            + growth.last().room() + " in " + Wording.roughly(trend.secondsUntilFull())
                    : "";
            return doubt(
                    Doubt.Kind.UNSETTLED,
                    "the live data grows" + pace,
                    "A longer log would tell a leak from a cache that levels off.");
        }
        Optional<LiveReading> risen = trend.climb()
                .map(Climb::last)
                .filter(last -> trend.course() == LiveTrend.Course.UNSETTLED
                        && 100 * last.bytes() >= LiveReading.HALF_FULL_PERCENT * evidence.shape.roomForOld(last));
        if (risen.isPresent()) {
            return doubt(
                    Doubt.Kind.UNSETTLED,
                    "the live data has risen from "
                            + Units.bytes(trend.climb().orElseThrow().first().allBytes()) + " to "
                            + Units.bytes(risen.get().allBytes()) + ", and may still be growing",
                    NEXT_OLD_COLLECTION);
        }
        return UncollectedHeap.in(evidence)
                .filter(heap -> heap.percent() >= NEAR_THE_TOP_PERCENT)
                .flatMap(heap -> doubt(
                        Doubt.Kind.UNSETTLED,
                        filled(heap) + ", and no old collection has shown how much of that is live",
                        NEXT_OLD_COLLECTION));
    }

    /** Where the source does not give the generations, the old one's share is worked out from their usual sizes. */
    private static String filled(UncollectedHeap heap) {
        return heap.percent() > heap.last().percent() + 1
                ? "the old generation has probably filled to " + Wording.share(heap.percent())
                : "the " + heap.last().room() + " has filled to " + Wording.share(heap.percent());
    }

    private static Optional<Doubt> incomplete(Evidence evidence) {
        double missing = evidence.timeline.coverage().missingPercent(evidence.time.range);
        if (evidence.timeline.diagnostics().isGarbled()) {
            return damage(evidence);
        } else if (missing > Coverage.MOST_MISSING_PERCENT) {
            return doubt(
                    Doubt.Kind.INCOMPLETE,
                    Wording.share(missing) + " of the time is missing",
                    "The missing parts would tell.");
        }
        boolean cut = evidence.timeline.diagnostics().warnings().stream()
                .anyMatch(warning -> LOST_ENDS.contains(warning.kind()));
        if (cut && evidence.time.range.to() >= evidence.timeline.span().to()) {
            return doubt(
                    Doubt.Kind.INCOMPLETE,
                    "the input is cut short",
                    "The rest of it, or how the JVM ended, would tell."
                            + (evidence.footprint().sight() == Footprint.Sight.BLIND ? " " + Doubt.TO_SEE_A_KILL : ""));
        }
        return damage(evidence);
    }

    /** A trouble shows in many pauses, so a few lost ones hide none. That does not hold for a full collection. */
    private static Optional<String> tooDamaged(Evidence evidence) {
        List<Problem> damage = warnings(evidence, ProblemKind.DAMAGED);
        if (!evidence.time.isTimed() && !warnings(evidence, ProblemKind.MISSING).isEmpty()) {
            return Optional.of("some collections are missing");
        } else if (damage.isEmpty()) {
            return Optional.empty();
        } else if (evidence.timeline.coverage().has(Coverage.Caveat.FULL_COLLECTION_LOST)) {
            return Optional.of("the lines of a full collection are damaged");
        } else if (damage.stream().anyMatch(problem -> problem.line() == Problem.NO_LINE)) {
            return Optional.of("a part of unknown size is damaged");
        }
        int most = Math.min(MOST_DAMAGED_PLACES, evidence.timeline.pauses().size() / PAUSES_FOR_EACH_DAMAGED_PLACE);
        return Optional.of("the input is damaged in " + Units.count(damage.size(), "place"))
                .filter(any -> damage.size() > most);
    }

    /** What is lost of a run, whether or not that is enough for a doubt. */
    static List<String> unseen(Evidence evidence) {
        List<String> lost = new ArrayList<>();
        int damaged = warnings(evidence, ProblemKind.DAMAGED).size();
        if (damaged > 0) {
            lost.add(Units.count(damaged, "damaged place") + " in the input");
        }
        double missing = evidence.timeline.coverage().missingPercent(evidence.time.range);
        if (missing > 0) {
            lost.add(Units.percent(missing) + " of the time");
        }
        if (!warnings(evidence, ProblemKind.PAUSES_NOT_LOGGED).isEmpty()) {
            lost.add("the pauses that its settings leave out");
        }
        return List.copyOf(lost);
    }

    private static List<Problem> warnings(Evidence evidence, ProblemKind kind) {
        return evidence.timeline.diagnostics().warnings().stream()
                .filter(warning -> warning.kind() == kind)
                .toList();
    }

    private static Optional<Doubt> doubt(Doubt.Kind kind, String seen, String wouldTell) {
        return Optional.of(new Doubt(kind, seen, wouldTell));
    }
}
