package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Collections that System.gc() or a tool asked for. */
final class ExplicitGcRule extends Rule {
    /** Concurrent collections on request matter only where they are most of the collector's work. */
    private static final double MOST_PERCENT = 50;

    /** One or two can be somebody's jcmd. */
    private static final int FEWEST = 3;

    /** The default of sun.rmi.dgc.server.gcInterval, and how far its timer drifts. */
    private static final double RMI_INTERVAL_SECONDS = 3600;

    private static final double RMI_DRIFT_SECONDS = 10;
    private static final String REMOVE_CALL = "Find the caller of System.gc(), and remove the call";

    ExplicitGcRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    @Nullable
    Symptom find() {
        int[] requested = fullCollections.requested();
        if (requested.length > 0) {
            String cause = pauses.type(occurrences(requested).worstRow()).cause();
            return full(requested, ". The cause was " + cause + ", not a lack of heap.");
        }
        int[] unexplained = fullCollections.unexplained();
        if (unexplained.length > 0) {
            return full(
                    unexplained, ". The log gives no cause, but the heap had room, so System.gc() is the likely one.");
        }
        int asked = census.collections(Trigger.REQUEST);
        double percent = 100.0 * asked / census.collections();
        if (asked < FEWEST || percent < MOST_PERCENT) {
            return null;
        }
        String text = Units.count(asked, "collection") + " ran because code or a tool asked for one. They were"
                + " concurrent, so they cost CPU rather than long pauses.";
        Measurement share = new Measurement("Share of collections", percent, MOST_PERCENT, Quantity.PERCENT);
        Episode episode = Episode.ofPauses(time.range, asked, census.rows(Trigger.REQUEST));
        return new Symptom(warningIf(cost.isPausedTooMuch()), text, share, episode)
                .withGist("code or a tool asked for " + Units.count(asked, "collection"))
                .advising(advice -> advice.changeCode(Subject.SYSTEM_GC, REMOVE_CALL));
    }

    private Symptom full(int[] rows, String why) {
        Occurrences full = occurrences(rows);
        String cause = pauses.type(full.worstRow()).cause();
        return new Symptom(
                        warningIf(cost.hurt(full)),
                        full.stopped("full collection") + why,
                        full.counted("Full collections on request"),
                        full.episode())
                .withGist((cause.isEmpty() ? "System.gc() probably" : cause) + " set off "
                        + full.ofLength("full collection"))
                .advising(advice -> advise(advice, cause.toLowerCase(Locale.ROOT), rows));
    }

    private void advise(Advice advice, String cause, int[] rows) {
        if (cause.isEmpty() || cause.contains("system") || cause.contains("explicit")) {
            if (comeHourly(rows)) {
                advice.say("They come hourly, as RMI's do: see the property sun.rmi.dgc.server.gcInterval");
            } else {
                advice.changeCode(Subject.SYSTEM_GC, REMOVE_CALL);
            }
            advice.set("Serve such calls with a concurrent cycle", Flag.EXPLICIT_GC_INVOKES_CONCURRENT, true)
                    .set(
                            "Or ignore them, unless direct buffers rely on them to be freed",
                            Flag.DISABLE_EXPLICIT_GC,
                            true);
        } else if (cause.contains("native")) {
            advice.say("Native memory ran short. Look for direct buffers or threads that are kept");
        } else {
            advice.say("Find the tool that takes heap dumps or class histograms, and keep it from busy hours");
        }
    }

    private boolean comeHourly(int[] rows) {
        int last = rows.length - 1;
        return time.isTimed()
                && last > 0
                && Math.abs(pauses.start(rows[last]) - pauses.end(rows[last - 1]) - RMI_INTERVAL_SECONDS)
                        < RMI_DRIFT_SECONDS;
    }
}
