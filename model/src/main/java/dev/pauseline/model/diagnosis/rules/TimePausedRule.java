package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The share of the worst minute spent in pauses. The mean over a long run would hide it. */
final class TimePausedRule extends Rule {
    /** Half of what does harm. */
    private static final double NOTE_PERCENT = 5;

    /** Of a whole minute. A service that is stopped for most of one fails its health checks. */
    private static final double CRITICAL_PERCENT = 50;

    /** A window that rounding has made a little shorter than a minute is still called one. */
    private static final double ABOUT_A_MINUTE_SECONDS = 59;

    private static final Need ENOUGH_TIME = new Need(
            "a minute of log, or ten pauses",
            evidence -> evidence.statistics.figures().pauseCount() == 0
                    || evidence.cost.worstMinuteWithWarmUp().isPresent());

    TimePausedRule(Evidence evidence) {
        super(evidence, Scope.ANY_RUNTIME);
    }

    @Override
    List<Need> needsToLook() {
        return List.of(Need.PAUSE_TIMES, Need.TIME_STAMPS);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(ENOUGH_TIME);
    }

    @Override
    @Nullable
    Symptom find() {
        Optional<PausedTime.Window> settled =
                cost.worstMinute().filter(window -> window.pausedPercent() >= NOTE_PERCENT);
        if (settled.isPresent()) {
            return cost.isPausedTooMuch()
                    ? symptom(
                            settled.get(),
                            isStandstill(settled.get()) ? Severity.CRITICAL : Severity.WARNING,
                            PauseCost.HARMFUL_PAUSED_PERCENT,
                            "")
                    : symptom(settled.get(), Severity.NOTE, NOTE_PERCENT, "");
        }
        return cost.worstMinuteWithWarmUp()
                .filter(window -> window.pausedPercent() >= PauseCost.HARMFUL_PAUSED_PERCENT)
                .map(window -> symptom(
                        window, Severity.NOTE, PauseCost.HARMFUL_PAUSED_PERCENT, ", while the JVM was starting"))
                .orElse(null);
    }

    private static boolean isStandstill(PausedTime.Window window) {
        return window.range().length() >= ABOUT_A_MINUTE_SECONDS && window.pausedPercent() >= CRITICAL_PERCENT;
    }

    private Symptom symptom(PausedTime.Window window, Severity severity, double threshold, String when) {
        boolean minute = window.range().length() >= ABOUT_A_MINUTE_SECONDS;
        String text = "At worst the application was paused for " + Units.duration(window.pausedSeconds()) + " out of "
                + Units.duration(window.range().length()) + when + ". Overall throughput was "
                + Units.percent(statistics.figures().throughputPercent().orElse(Double.NaN)) + ".";
        Measurement share = new Measurement(
                minute ? "Time paused in the worst minute" : "Time paused",
                window.pausedPercent(),
                threshold,
                Quantity.PERCENT);
        return new Symptom(severity, text, share, Episode.ofAllPauses(window.range()))
                .withGist("the application was paused for " + Wording.share(window.pausedPercent()) + " of "
                        + (minute ? "its worst minute" : "the time"))
                .advising(this::advise);
    }

    private void advise(Advice advice) {
        advice.moreHeap("Give the heap more room, so that collections are rarer");
        advice.looserPauseGoal("Loosen the pause goal, which keeps the young generation small")
                .allocateLess();
    }
}
