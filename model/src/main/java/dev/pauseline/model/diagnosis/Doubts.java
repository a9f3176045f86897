package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.rules.Examination;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.text.Wording;
import java.util.Optional;

/** Looks for a reason not to call a run healthy. */
final class Doubts {
    private Doubts() {}

    /** The gravest, if there is any. */
    static Optional<Doubt> in(Evidence evidence, Examination examination) {
        return tooLittle(evidence, examination).or(() -> incomplete(evidence));
    }

    private static Optional<Doubt> tooLittle(Evidence evidence, Examination examination) {
        if (evidence.time.isUnseen()) {
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "the source lacks this stretch of time",
                    "Open the part of the log that has it.");
        } else if (!examination.hasJudgedPauses()) {
            return doubt(Doubt.Kind.TOO_LITTLE, "this source does not show single pauses", stepToSeePauses(evidence));
        } else if (evidence.statistics.figures().pauseCount() == 0 && evidence.census.cycles().length == 0) {
            return doubt(
                    Doubt.Kind.TOO_LITTLE,
                    "no collection ran in this time",
                    "A log of the application under load would tell.");
        }
        return Optional.empty();
    }

    private static String stepToSeePauses(Evidence evidence) {
        if (evidence.timeline.coverage().runtime() == RuntimeFamily.D) {
            return "The D runtime gives only totals, so go by the charts.";
        }
        return evidence.setup.possibleJdks().newest() <= 8
                ? "A log from -XX:+PrintGCDetails would tell."
                : "A log from -Xlog:gc* would tell.";
    }

    private static Optional<Doubt> incomplete(Evidence evidence) {
        double missing = evidence.timeline.coverage().missingPercent(evidence.time.range);
        if (evidence.timeline.diagnostics().isGarbled()) {
            return doubt(
                    Doubt.Kind.INCOMPLETE,
                    "many lines were not understood",
                    "The file as the JVM wrote it would tell.");
        } else if (missing > Coverage.MOST_MISSING_PERCENT) {
            return doubt(
                    Doubt.Kind.INCOMPLETE,
                    Wording.share(missing) + " of the time is missing",
                    "The missing parts would tell.");
        }
        return Optional.empty();
    }

    private static Optional<Doubt> doubt(Doubt.Kind kind, String seen, String wouldTell) {
        return Optional.of(new Doubt(kind, seen, wouldTell));
    }
}
