package dev.pauseline.model.build;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.source.TimeAxis;
import java.time.ZoneOffset;
import java.util.OptionalDouble;

/**
 * Decides whether a run and a fatal error log, reports of its memory or a profile of its malloc are of one JVM. These show no pauses, so they
 * must agree with the run in all that both state, and fit its time.
 */
public final class SameProcess {
    /** Reports give the clock to the second, and the JVM takes a moment to start. */
    private static final double CLOCK_SECONDS = 2;
    /** The clock is adjusted while the uptime runs on. */
    private static final double CLOCK_DRIFT = 1e-4;
    /** Every time zone differs from UTC by a multiple of this. */
    private static final double ZONE_STEP_SECONDS = 900;

    private static final double MOST_ZONE_SECONDS = 14 * 3600;
    /** Without clocks, a log must not have fallen silent long before the error: for this, or a tenth of its length. */
    private static final double LONGEST_SILENCE_SECONDS = 60;
    /** Sources round the size of the heap differently. */
    private static final double HEAP_SHARE = 0.05;

    private SameProcess() {}

    /** What to add to the report's times to get the run's. One without a time belongs at the run's end. */
    public static OptionalDouble shift(Timeline run, Timeline report) {
        double heaps = run.jvm().number(JvmFact.MAX_HEAP).orElse(Double.NaN)
                / report.jvm().number(JvmFact.MAX_HEAP).orElse(Double.NaN);
        boolean fatal = !report.samples(FatalErrorField.class).isEmpty();
        if (!run.axis().isTimed()
                || run.coverage().runtime() != RuntimeFamily.HOTSPOT
                || SameJvm.contradict(run.jvm(), report.jvm())
                || Math.abs(heaps - 1) > HEAP_SHARE
                || (fatal && run.coverage().farewell() == Coverage.Farewell.PRINTED)) {
            return OptionalDouble.empty();
        } else if (!report.axis().isTimed()) {
            return OptionalDouble.of(run.span().to());
        }
        return fatal ? ofDeath(run, report) : ofReadings(run, report);
    }

    private static OptionalDouble ofDeath(Timeline run, Timeline report) {
        double byClock = byClock(run, report);
        double slack = CLOCK_SECONDS + CLOCK_DRIFT * report.span().to();
        boolean uptime = run.axis().kind() == TimeAxis.Kind.UPTIME;
        double shift = uptime ? 0 : byClock;
        double silence = report.span().to() + shift - run.span().to();
        if (!(silence >= -slack)) {
            return OptionalDouble.empty();
        }
        double startsApart = report.axis().zone().isEmpty() && Math.abs(byClock) <= MOST_ZONE_SECONDS
                ? Math.IEEEremainder(byClock, ZONE_STEP_SECONDS)
                : byClock;
        boolean fits = (uptime && !Double.isNaN(byClock))
                ? Math.abs(startsApart) <= slack
                : silence <= Math.max(LONGEST_SILENCE_SECONDS, run.span().length() / 10)
                        && shift <= run.span().from() + slack;
        return fits ? OptionalDouble.of(shift) : OptionalDouble.empty();
    }

    private static OptionalDouble ofReadings(Timeline run, Timeline report) {
        double shift = byClock(run, report);
        if (Double.isNaN(shift)) {
            return OptionalDouble.empty();
        }
        TimeRange read =
                new TimeRange(report.span().from() + shift, report.span().to() + shift);
        boolean beforeItsStart = run.axis().kind() == TimeAxis.Kind.UPTIME && read.from() < -CLOCK_SECONDS;
        boolean afterItsExit = run.coverage().farewell() == Coverage.Farewell.PRINTED
                && read.to() > run.span().to() + CLOCK_SECONDS;
        return run.span().isNear(read, CLOCK_SECONDS) && !beforeItsStart && !afterItsExit
                ? OptionalDouble.of(shift)
                : OptionalDouble.empty();
    }

    /** A report that names no zone was made on the run's machine, and so in the run's zone. NaN without two clocks. */
    private static double byClock(Timeline run, Timeline report) {
        int zoneSeconds =
                report.axis().zone().isPresent() || !report.source().format().isReport()
                        ? 0
                        : run.axis().zone().map(ZoneOffset::getTotalSeconds).orElse(0);
        return report.axis().origin().flatMap(run.axis()::timeAt).orElse(Double.NaN) - zoneSeconds;
    }
}
