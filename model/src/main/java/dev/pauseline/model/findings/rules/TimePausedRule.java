package dev.pauseline.model.findings.rules;

import dev.pauseline.model.findings.CodeAdvice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.Optional;

/** The share of the worst minute spent in pauses. The mean over a long run would hide it. */
final class TimePausedRule {
    static final Rule RULE =
            new Rule("time-paused", "Too much time paused", "pauses", Rule.Scope.ANY_RUNTIME, TimePausedRule::check);

    private static final double NOTE_PERCENT = 5;

    private TimePausedRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.statistics.figures().knowsPauses()) {
            return new Verdict.Lacking("the times of pauses");
        }
        if (!evidence.isTimed()) {
            return new Verdict.Lacking("time stamps");
        }
        Optional<PausedTime.Window> settled = evidence.worstWindow;
        if (settled.isPresent() && settled.get().pausedPercent() >= NOTE_PERCENT) {
            return evidence.isPausedTooMuch()
                    ? finding(evidence, settled.get(), Severity.WARNING, Evidence.HARMFUL_PAUSED_PERCENT, "")
                    : finding(evidence, settled.get(), Severity.NOTE, NOTE_PERCENT, "");
        }
        Optional<PausedTime.Window> any = evidence.worstWindow(evidence.statistics.pausedTime(), evidence.range);
        if (any.isPresent() && any.get().pausedPercent() >= Evidence.HARMFUL_PAUSED_PERCENT) {
            return finding(
                    evidence,
                    any.get(),
                    Severity.NOTE,
                    Evidence.HARMFUL_PAUSED_PERCENT,
                    ", while the JVM was starting");
        }
        return any.isEmpty() && evidence.statistics.figures().pauseCount() > 0
                ? new Verdict.Lacking("a minute of log, or ten pauses")
                : Verdict.Clear.PASSED;
    }

    private static Finding finding(
            Evidence evidence, PausedTime.Window window, Severity severity, double threshold, String when) {
        Advice advice = evidence.advice().moreHeap("Give the heap more room, so that collections are rarer");
        if (evidence.statedGoalSeconds() < 0.2) {
            advice.set("Loosen the pause goal, which keeps the young generation small", Flag.MAX_GC_PAUSE_MILLIS, 200);
        }
        return new Finding(
                        RULE,
                        severity,
                        "At worst the application was paused for " + Units.duration(window.pausedSeconds()) + " out of "
                                + Units.duration(window.range().length()) + when + ". Overall throughput was "
                                + Units.percent(evidence.statistics
                                        .figures()
                                        .throughputPercent()
                                        .orElse(Double.NaN)) + ".",
                        new Measurement(
                                window.range().length() < 59 ? "Time paused" : "Time paused in the worst minute",
                                window.pausedPercent(),
                                threshold,
                                Quantity.PERCENT),
                        Episode.ofAllPauses(window.range()),
                        advice.say(CodeAdvice.ALLOCATE_LESS))
                .withGist("the application was paused for " + Wording.share(window.pausedPercent()) + " of "
                        + (window.range().length() < 59 ? "the time" : "its worst minute"));
    }
}
