package dev.pauseline.model.findings.rules;

import dev.pauseline.model.findings.CodeAdvice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.Locale;

/** Collections that System.gc() or a tool asked for. */
final class ExplicitGcRule {
    static final Rule RULE = new Rule(
            "explicit-gc",
            "Collections requested by code or a tool",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            ExplicitGcRule::check);

    private static final double MOST_PERCENT = 50;
    private static final int FEWEST = 3;
    private static final double RMI_INTERVAL_SECONDS = 3600;

    private ExplicitGcRule() {}

    private static Verdict check(Evidence evidence) {
        int[] requested = evidence.fullCollections.requested();
        if (requested.length > 0) {
            Occurrences full = Occurrences.of(evidence, requested);
            String cause = evidence.pauses.type(full.worstRow()).cause();
            return full(evidence, requested, ". The cause was " + cause + ", not a lack of heap.");
        }
        int[] unexplained = evidence.fullCollections.unexplained();
        if (unexplained.length > 0) {
            return full(
                    evidence,
                    unexplained,
                    ". The log gives no cause, but the heap had room, so System.gc() is the likely one.");
        }
        int asked = evidence.collections(Trigger.REQUEST);
        double percent = 100.0 * asked / evidence.collections();
        if (asked < FEWEST || percent < MOST_PERCENT) {
            return Verdict.Clear.PASSED;
        }
        return new Finding(
                        RULE,
                        evidence.isPausedTooMuch() ? Severity.WARNING : Severity.NOTE,
                        Units.count(asked, "collection")
                                + " ran because code or a tool asked for one. They were concurrent,"
                                + " so they cost CPU rather than long pauses.",
                        new Measurement("Share of collections", percent, MOST_PERCENT, Quantity.PERCENT),
                        Episode.ofPauses(evidence.range, asked, evidence.rows(Trigger.REQUEST)),
                        evidence.advice().say(CodeAdvice.REMOVE_CALL))
                .withGist("code or a tool asked for " + Units.count(asked, "collection"));
    }

    private static Finding full(Evidence evidence, int[] rows, String cause) {
        Occurrences full = Occurrences.of(evidence, rows);
        Advice advice = evidence.advice();
        String worstCause = evidence.pauses.type(full.worstRow()).cause().toLowerCase(Locale.ROOT);
        if (worstCause.isEmpty() || worstCause.contains("system") || worstCause.contains("explicit")) {
            callAdvice(evidence, rows, advice);
        } else if (worstCause.contains("native")) {
            advice.say("Native memory ran short. Look for direct buffers or threads that are kept");
        } else {
            advice.say("Find the tool that takes heap dumps or class histograms, and keep it from busy hours");
        }
        return new Finding(
                        RULE,
                        evidence.harm(full),
                        Wording.stopped(full, "full collection") + cause,
                        new Measurement("Full collections on request", rows.length, 0, Quantity.COUNT),
                        full.episode(),
                        advice)
                .withGist((worstCause.isEmpty()
                                ? "System.gc() probably"
                                : evidence.pauses.type(full.worstRow()).cause())
                        + " set off " + Wording.ofLength(full, "full collection"));
    }

    private static void callAdvice(Evidence evidence, int[] rows, Advice advice) {
        double last = rows.length < 2
                ? 0
                : evidence.pauses.start(rows[rows.length - 1]) - evidence.pauses.end(rows[rows.length - 2]);
        advice.say(
                        evidence.isTimed() && Math.abs(last - RMI_INTERVAL_SECONDS) < 10
                                ? "They come hourly, as RMI's do: see the property sun.rmi.dgc.server.gcInterval"
                                : CodeAdvice.REMOVE_CALL)
                .set("Serve such calls with a concurrent cycle", Flag.EXPLICIT_GC_INVOKES_CONCURRENT, true)
                .set("Or ignore them, unless direct buffers rely on them to be freed", Flag.DISABLE_EXPLICIT_GC, true);
    }
}
