package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads how many workers a pause began with, and the CPU times that follow its end. */
final class CpuAndWorkers implements Section {
    private static final Token USER = Token.of("User=");
    private static final Token SYSTEM = Token.of(" Sys=");
    private static final Token REAL = Token.of(" Real=");
    private static final Token USING = Token.of("Using ");
    private static final Token WORKERS_OF = Token.of(" workers of ");
    private static final Token OF = Token.of(" of ");
    private static final Token WORKERS_FOR = Token.of(" workers for ");
    private static final Token FOR_MARKING = Token.of(" for marking");

    private final JvmBuilder jvm;
    private final PendingEvents pending;
    private final Pauses pauses;
    private double workerLimit = Double.NaN;

    CpuAndWorkers(JvmBuilder jvm, PendingEvents pending, Pauses pauses) {
        this.jvm = jvm;
        this.pending = pending;
        this.pauses = pauses;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'U';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (!prefix.hasGcId()) {
            return false;
        }
        return line.skip(USER) ? readCpu(line, prefix.gcId()) : line.skip(USING) && readWorkers(line, prefix.gcId());
    }

    private boolean readCpu(Line line, double id) {
        double user = line.seconds();
        double system = line.skip(SYSTEM) ? line.seconds() : Double.NaN;
        double real = line.skip(REAL) ? line.seconds() : Double.NaN;
        if (Double.isNaN(user + system + real)) {
            return false;
        }
        // CMS prints the times of its concurrent phases too, under the id of the pause before them.
        EventDraft pause = pending.lastPause();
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
}
