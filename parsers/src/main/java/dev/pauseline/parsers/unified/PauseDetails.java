package dev.pauseline.parsers.unified;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.parsers.hotspot.Deduplication;
import dev.pauseline.parsers.hotspot.FreeLists;
import dev.pauseline.parsers.hotspot.PhaseRows;
import dev.pauseline.parsers.hotspot.PromotionFigures;
import dev.pauseline.parsers.hotspot.RemsetSummary;
import dev.pauseline.parsers.hotspot.ShenandoahLines;
import dev.pauseline.parsers.hotspot.TenuringTable;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;

/** Reads what is printed in and around a pause, other than sizes and timed phases, into that pause. */
final class PauseDetails {
    private static final Token USER = Token.of("User=");
    private static final Token SYSTEM = Token.of(" Sys=");
    private static final Token REAL = Token.of(" Real=");
    private static final Token USING = Token.of("Using ");
    private static final Token WORKERS_OF = Token.of(" workers of ");
    private static final Token OF = Token.of(" of ");
    private static final Token WORKERS_FOR = Token.of(" workers for ");
    private static final Token FOR_MARKING = Token.of(" for marking");
    private static final Token TO_SPACE = Token.of("To-space exhausted");
    private static final Token PROMOTION_FAILED = Token.of("Promotion failed");
    private static final Token MODE_FAILURE = Token.of("Concurrent mode failure");
    private static final Token PHASE_TAGS = Token.of("gc,phases");
    private static final Token REFERENCE_TOTAL = Token.of("Reference Processing:");
    private static final Token AFTER_SCAVENGE = Token.of(" after scavenge");
    private static final Token[] REFERENCE_COUNTS = {Token.of("Discovered:"), Token.of("Cleared:")};

    private final JvmBuilder jvm;
    private final Backlog backlog;
    private final Pauses pauses;
    private final Wording wording;
    private final PhaseRows phaseRows = new PhaseRows();
    private final RemsetSummary remset = new RemsetSummary();
    private final FreeLists freeLists = new FreeLists();
    private double workerLimit = Double.NaN;

    PauseDetails(JvmBuilder jvm, Backlog backlog, Pauses pauses, Wording wording) {
        this.jvm = jvm;
        this.backlog = backlog;
        this.pauses = pauses;
        this.wording = wording;
    }

    /** Leaves the cursor where it was if the line is another section's. */
    boolean read(Line line, Prefix prefix, double time) {
        int from = line.position();
        double id = prefix.gcId();
        if (remset.isOpen() && readRemset(line, id, time)) {
            return true;
        }
        boolean read = switch (line.peek()) {
            case 'U' -> line.skip(USER) ? readCpu(line, id) : line.skip(USING) && readWorkers(line, id);
            case ' ' -> (prefix.hasGcId() && readPhaseRow(line, prefix)) || readRarer(line, id, time);
            default -> line.startsWith(REFERENCE_TOTAL) ? readPhaseRow(line, prefix) : readRarer(line, id, time);
        };
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    /** Keeps what there is of a summary that the log ends in. */
    void finish() {
        Sample<RemsetField> summary = remset.take();
        if (summary != null) {
            backlog.add(Double.NaN, summary);
        }
    }

    private boolean readCpu(Line line, double id) {
        double user = line.seconds();
        double system = line.skip(SYSTEM) ? line.seconds() : Double.NaN;
        double real = line.skip(REAL) ? line.seconds() : Double.NaN;
        if (Double.isNaN(user + system + real)) {
            return false;
        }
        // CMS prints the times of its concurrent phases too, under the id of the pause before them.
        EventDraft pause = backlog.lastPause();
        if (pause != null && pause.gcId == id && Double.isNaN(pause.realSeconds)) {
            pause.userSeconds = user;
            pause.systemSeconds = system;
            pause.realSeconds = real;
            pause.includeLine(line.number());
        }
        return true;
    }

    /** "Using 2 workers of 8 for evacuation", or Shenandoah's "Using 2 of 8 workers for init marking". */
    private boolean readWorkers(Line line, double id) {
        double active = line.integer();
        boolean shenandoahs = !line.skip(WORKERS_OF);
        double limit = !shenandoahs || line.skip(OF) ? line.integer() : Double.NaN;
        if (Double.isNaN(active + limit) || line.atEnd()) {
            return false;
        } else if (shenandoahs) {
            if (line.startsWith(WORKERS_FOR) && pauses.isStarted(id)) {
                pauses.pauseOf(id, line.number()).workers = active;
            }
        } else if (line.startsWith(FOR_MARKING)) {
            jvm.infer(JvmFact.CONCURRENT_WORKERS, limit);
        } else {
            pauses.pauseOf(id, line.number()).workers = active;
            if (limit != workerLimit) {
                workerLimit = limit;
                jvm.infer(JvmFact.PARALLEL_WORKERS, limit);
            }
        }
        return true;
    }

    private boolean readPhaseRow(Line line, Prefix prefix) {
        if (prefix.hasTags() && !prefix.tagsStartWith(line, PHASE_TAGS)) {
            return false;
        }
        int from = line.position();
        // These stand under headings that are no rows, so they would hang on the phase before.
        boolean referenceCount = line.skipSpaces() > 0 && line.startsWithAny(REFERENCE_COUNTS);
        line.moveTo(from);
        if (referenceCount) {
            return false;
        }
        EventDraft pause = pauses.pauseOf(prefix.gcId());
        return include(phaseRows.read(line, pause), pause, line);
    }

    private boolean readRarer(Line line, double id, double time) {
        if (line.skip(TO_SPACE)) {
            wording.noteToSpaceLine();
            return flag(EventFlag.EVACUATION_FAILURE, id, line);
        } else if (line.startsWith(PROMOTION_FAILED) && line.endsWith(PROMOTION_FAILED)) {
            return flag(EventFlag.PROMOTION_FAILURE, id, line);
        } else if (line.skip(MODE_FAILURE)) {
            return flag(EventFlag.CONCURRENT_MODE_FAILURE, id, line);
        } else if (readRemset(line, id, time)) {
            return true;
        }
        Sample<DeduplicationField> pass = Deduplication.read(line);
        if (pass != null) {
            backlog.add(time, pass);
            return true;
        }
        // Parallel decides whether a full collection must follow once the young pause has ended.
        EventDraft last = backlog.lastPause();
        boolean afterwards = last != null && (line.peek() == 'N' || line.peek() == 'F') && line.contains(AFTER_SCAVENGE);
        EventDraft pause = last != null && afterwards ? last : pauses.pauseOf(id);
        boolean read = TenuringTable.read(line, pause)
                || PromotionFigures.read(line, pause)
                || ShenandoahLines.readPlan(line, pause)
                || freeLists.read(line, pause);
        return include(read, pause, line);
    }

    private boolean readRemset(Line line, double id, double time) {
        if (!remset.read(line)) {
            return false;
        }
        EventDraft pause = Double.isNaN(id) ? null : pauses.pauseOf(id, line.number());
        Sample<RemsetField> summary = remset.isWhole() ? remset.take() : null;
        if (summary != null && pause == null) {
            backlog.add(time, summary);
        } else if (summary != null && pause != null && summary.label().equals(RemsetField.BEFORE_GC)) {
            pause.attachAtStart(summary);
        } else if (summary != null && pause != null) {
            pause.attachAtEnd(summary);
        }
        return true;
    }

    private boolean flag(EventFlag flag, double id, Line line) {
        pauses.pauseOf(id, line.number()).flags.add(flag);
        return true;
    }

    private static boolean include(boolean read, EventDraft pause, Line line) {
        if (read) {
            pause.includeLine(line.number());
        }
        return read;
    }
}
