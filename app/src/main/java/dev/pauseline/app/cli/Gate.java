package dev.pauseline.app.cli;

import dev.pauseline.app.cli.Answer.Status;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Conclusion;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Holds runs against what {@code pauseline check} was asked. What was not seen could exceed a limit, but cannot undo
 * an excess.
 *
 * @param failOn the mildest health that fails
 */
record Gate(List<Limit> limits, Optional<Health> failOn, Optional<RunPart> baseline) {
    static final String FAIL_ON = "--fail-on";
    static final String BASELINE = "--baseline";

    /** @param othersPaused whether any run of the input has a pause */
    List<Answer> answers(RunPart run, boolean othersPaused) {
        List<Answer> answers = new ArrayList<>();
        boolean passedOver = othersPaused && neverCollected(run);
        limits.forEach(limit -> answers.add(passedOver ? passOver(run, limit.kind().option) : check(run, limit)));
        failOn.ifPresent(least -> answers.add(judge(run, least)));
        baseline.ifPresent(base -> answers.add(compare(run, base)));
        // A run that is passed over can still fail, as by an OutOfMemoryError at its start.
        answers.replaceAll(
                answer -> passedOver && answer.status() == Status.UNKNOWN ? passOver(run, answer.option()) : answer);
        return answers;
    }

    private static boolean neverCollected(RunPart run) {
        KeyFigures figures = run.statistics().figures();
        return Limit.whyIncomplete(run).isEmpty()
                && figures.knowsPauses()
                && figures.pauseCount() == 0
                && run.statistics().stalledPercent().orElse(0) == 0;
    }

    private static Answer passOver(RunPart run, String option) {
        return new Answer(run.title(), option, Status.PASSED_OVER, "no pauses");
    }

    private static Answer check(RunPart run, Limit limit) {
        OptionalDouble measured = limit.measure(run.statistics());
        if (measured.isEmpty()) {
            return new Answer(run.title(), limit.kind().option, Status.UNKNOWN, limit.whyUnknown(run) + ".");
        }
        double value = measured.getAsDouble();
        return answer(run, limit.kind().option, !limit.allows(value), limit.describe(value), Optional.empty());
    }

    private static Answer judge(RunPart run, Health leastFailing) {
        Diagnosis diagnosis = Diagnosis.of(run.statistics());
        Health health = diagnosis.health();
        String found = health.id()
                + diagnosis.incidents().stream()
                        .findFirst()
                        .map(worst -> ". " + worst.title())
                        .orElse("");
        Optional<String> doubt = diagnosis
                .doubt()
                .filter(open -> health == Health.UNKNOWN || !open.isSignOfTrouble())
                .map(open -> open.seen() + ".");
        return answer(run, FAIL_ON, health.compareTo(leastFailing) <= 0, found, doubt);
    }

    /** A gain in one figure does not pay for a loss in another: that is for a person to decide. */
    private static Answer compare(RunPart run, RunPart base) {
        Comparison comparison = Comparison.of(base.timeline(), base.range(), run.timeline(), run.range());
        Conclusion conclusion = comparison.conclusion();
        Conclusion.Outcome outcome = conclusion.outcome();
        return answer(
                run,
                BASELINE,
                outcome == Conclusion.Outcome.WORSE || outcome == Conclusion.Outcome.MIXED,
                "the base is " + base.title() + ". " + conclusion.sentence(),
                Optional.of(conclusion.sentence())
                        .filter(any -> outcome == Conclusion.Outcome.UNKNOWN)
                        .or(() -> comparison.newSignOfTrouble().map(sign -> sign.seen() + ".")));
    }

    private static Answer answer(RunPart run, String option, boolean exceeded, String found, Optional<String> doubt) {
        Optional<String> whyUnknown = exceeded
                ? Optional.empty()
                : Limit.whyIncomplete(run).map(clause -> clause + ".").or(() -> doubt);
        return whyUnknown
                .map(why -> new Answer(run.title(), option, Status.UNKNOWN, why))
                .orElseGet(() -> new Answer(run.title(), option, exceeded ? Status.EXCEEDED : Status.OK, found));
    }
}
