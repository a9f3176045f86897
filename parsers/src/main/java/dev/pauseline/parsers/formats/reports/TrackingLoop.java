package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.spi.Runs;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits the output of a loop around jcmd into its reports, and those into runs where the pid changes. */
final class TrackingLoop {
    private static final Pattern PID = Pattern.compile("(\\d{1,9}):\\s*");

    private record Report(String pid, Optional<ReportTime> time, TrackingReport figures) {}

    private final Runs runs;
    private String pid = "";
    private Optional<ReportTime> time = Optional.empty();
    private @Nullable Report open;

    private @Nullable TimelineBuilder run;
    private String pidOfRun = "";
    private @Nullable Instant firstTime;
    private @Nullable Sample<ProcessMemoryField> lastUndated;
    private int undated;

    TrackingLoop(Runs runs) {
        this.runs = runs;
    }

    void read(String line) {
        Matcher process = PID.matcher(line);
        if (line.startsWith(TrackingReport.HEADING)) {
            endReport();
            open = new Report(pid, time, new TrackingReport());
            time = Optional.empty();
        } else if (process.matches()) {
            pid = process.group(1);
        } else if (!line.contains("reserved") && !line.stripLeading().startsWith("(")) {
            time = ReportTime.in(line).or(() -> time);
        }
        if (open != null) {
            open.figures().read(line);
        }
    }

    private void endReport() {
        Report report = open;
        open = null;
        Optional<Sample<ProcessMemoryField>> reading =
                report == null ? Optional.empty() : report.figures().reading();
        if (report != null && reading.isPresent()) {
            add(runOf(report.pid()), report.time(), reading.get());
        } else if (report != null && run != null) {
            warn(run, ProblemKind.CUT_SHORT, "a report breaks off, and is left out");
        }
    }

    private TimelineBuilder runOf(String reportPid) {
        if (run == null || !reportPid.equals(pidOfRun)) {
            endRun();
            run = runs.start();
            run.withoutUptime();
            run.coverage().pauses(Coverage.Pauses.NONE);
            if (!reportPid.isEmpty()) {
                run.jvm().set(JvmFact.PID, reportPid);
            }
            pidOfRun = reportPid;
        }
        return run;
    }

    private void add(TimelineBuilder into, Optional<ReportTime> at, Sample<ProcessMemoryField> reading) {
        if (at.isEmpty()) {
            lastUndated = reading;
            undated++;
            return;
        } else if (firstTime == null) {
            firstTime = at.get().instant();
            at.get().anchor(into, 0);
        }
        double seconds =
                (double) Duration.between(firstTime, at.get().instant()).toMillis() / 1e3;
        if (seconds < into.latestTime()) {
            warn(into, ProblemKind.OUT_OF_ORDER, "a report is dated before the one above it, and is left out");
        } else {
            into.stamp(seconds);
            into.add(seconds, reading);
        }
    }

    private void endRun() {
        if (run != null && lastUndated != null) {
            if (firstTime == null) {
                run.add(Double.NaN, lastUndated);
                undated--;
            }
            if (undated > 0) {
                warn(
                        run,
                        ProblemKind.NOT_KEPT,
                        Units.count(undated, "report") + " without a time cannot be placed. Have the loop run"
                                + " \"date -Iseconds\" before each");
            }
        }
        firstTime = null;
        lastUndated = null;
        undated = 0;
    }

    /** Returns whether there was any whole report. */
    boolean finish() {
        endReport();
        endRun();
        return run != null;
    }

    private static void warn(TimelineBuilder run, ProblemKind kind, String message) {
        run.diagnostics().warn(new Diagnostics.Problem(kind, message));
    }
}
