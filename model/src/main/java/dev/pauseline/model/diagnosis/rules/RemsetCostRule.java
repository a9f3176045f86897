package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RemsetWork;
import dev.pauseline.model.text.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** G1 spends its pauses on finding the references into the regions that it collects. */
final class RemsetCostRule extends Rule {
    /** Of a pause. G1 itself aims to spend a tenth of its goal on updating them. */
    private static final double NOTE_PERCENT = 30;

    /** From here on it is most of the pause. */
    private static final double WARNING_PERCENT = 60;

    /** Less than this is not worth anyone's time, whatever share of a pause it is. */
    private static final double LEAST_SECONDS = 0.002;

    /** One or two can follow a single bulk update. */
    private static final int FEWEST_PAUSES = 3;

    /** Pauses that are a smaller part of all time paused are not where to start. */
    private static final double LEAST_SHARE_OF_PAUSED_TIME = 0.1;

    private static final Need PLAIN_SCANNING = new Need(
            "a GC log, as JFR counts object copying into the scanning phases",
            evidence -> !evidence.timeline.coverage().has(Coverage.Caveat.SCANNING_INCLUDES_COPYING));

    RemsetCostRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToLook() {
        return List.of(
                PLAIN_SCANNING,
                new Need("the detailed phases of pauses", any -> new RemsetWork(timeline).hasScanning()));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences costly = costly();
        if (costly.count() < FEWEST_PAUSES
                || costly.totalPause()
                        < LEAST_SHARE_OF_PAUSED_TIME * statistics.figures().totalPauseSeconds()) {
            return null;
        }
        double percent = 100 * costly.totalScore() / costly.totalPause();
        boolean dominates = percent > WARNING_PERCENT;
        boolean coarsened = statistics.tally(RemsetField.COARSENINGS).max() > 0;
        String longest = Units.duration(costly.worstScore());
        String text =
                "In " + Units.count(costly.count(), "pause") + ", updating and scanning remembered sets took up to "
                        + longest + ". That work grows when the application keeps storing references in old objects."
                        + (coarsened ? " Some sets overflowed and were coarsened, which makes scanning slower." : "");
        Measurement share = new Measurement(
                "Share of those pauses", percent, dominates ? WARNING_PERCENT : NOTE_PERCENT, Quantity.PERCENT);
        return new Symptom(warningIf(dominates && cost.hurt(costly)), text, share, costly.episode())
                .withGist("remembered sets took up to " + longest + " of a pause")
                .advising(advice -> advise(advice, coarsened));
    }

    private Occurrences costly() {
        Occurrences costly = occurrences();
        for (RemsetWork.Pause pause : statistics.remsets().pauses()) {
            if (pause.seconds() >= LEAST_SECONDS && 100 * pause.seconds() >= NOTE_PERCENT * pause.pauseSeconds()) {
                costly.addPause(pause.row(), pause.seconds());
            }
        }
        return costly;
    }

    private void advise(Advice advice, boolean coarsened) {
        advice.say("Look for large, long-lived maps, arrays or graphs that are updated all the time")
                .largerRegions("Larger regions have fewer references between them");
        if (coarsened) {
            long entries = Math.max(4096, 2 * setup.whole(Flag.G1_RSET_REGION_ENTRIES, 0));
            advice.set("Let sets grow further before they are coarsened", Flag.G1_RSET_REGION_ENTRIES, entries);
        }
        long percent = setup.whole(Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT, 10) / 2;
        advice.set("Move more of the updating out of the pause", Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT, percent)
                .set("Smaller cards leave less to scan", Flag.GC_CARD_SIZE_IN_BYTES, 128);
    }
}
