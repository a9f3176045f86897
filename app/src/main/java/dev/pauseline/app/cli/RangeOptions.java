package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.fleet.Restarts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick a run and a stretch of it. */
final class RangeOptions {
    @Option(names = "--run", paramLabel = "N", order = 51, description = "Only the N-th JVM run, the oldest being 1.")
    @Nullable
    Integer run;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            order = 52,
            description = "Start at an uptime (90s, 2h10m) or a clock time (14:32, 2026-03-01T14:32Z).")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "TIME", order = 53, description = "End at this time.")
    @Nullable
    String to;

    /** The same stretch of another run. */
    RangeOptions withRun(int number) {
        RangeOptions other = new RangeOptions();
        other.run = number;
        other.from = from;
        other.to = to;
        return other;
    }

    /** The runs that meet the range, oldest first; never none. */
    List<RunPart> every(List<Timeline> runs) {
        if (run != null && (run < 1 || run > runs.size())) {
            throw new CommandException(
                    "There is no run " + run + ": " + runs.get(0).name() + " holds "
                            + (runs.size() == 1 ? "one run." : "runs 1 to " + runs.size() + "."));
        }
        List<RunPart> parts = new ArrayList<>();
        List<String> missed = new ArrayList<>();
        Set<Timeline> restarted = Restarts.restarted(runs);
        for (int number = 1; number <= runs.size(); number++) {
            Timeline timeline = runs.get(number - 1);
            if (run != null && run != number) {
                continue;
            }
            RunPart whole = new RunPart(timeline, timeline.span(), number, runs.size(), restarted.contains(timeline));
            Optional<TimeRange> range = from == null && to == null ? Optional.of(timeline.span()) : range(whole);
            if (range.isPresent()) {
                parts.add(new RunPart(timeline, range.get(), number, runs.size(), whole.restarted()));
            } else {
                missed.add(whole.title() + " covers " + TimeFormat.of(timeline).format(timeline.span()) + ".");
            }
        }
        if (parts.isEmpty()) {
            throw new CommandException("Nothing lies between --from and --to.\n" + String.join("\n", missed));
        }
        return parts;
    }

    private Optional<TimeRange> range(RunPart whole) {
        TimeFormat format = TimeFormat.of(whole.timeline());
        TimeRange span = whole.range();
        try {
            double start = from == null ? Double.NEGATIVE_INFINITY : format.parse(from, span);
            // A time of day means the first one after the start, which matters in a log of several days.
            TimeRange rest = new TimeRange(start, Double.POSITIVE_INFINITY).clippedTo(span);
            double end = to == null ? Double.POSITIVE_INFINITY : format.parse(to, rest);
            if (start > end && whole.runCount() == 1) {
                throw new CommandException("--from " + from + " is later than --to " + to + ".");
            }
            return start > end || start > span.to() || end < span.from()
                    ? Optional.empty()
                    : Optional.of(new TimeRange(start, end).clippedTo(span));
        } catch (IllegalArgumentException e) {
            throw new CommandException(whole.title() + ": " + e.getMessage(), e);
        }
    }

    /** The latest of {@link #every}, with a note if there was a choice. */
    RunPart latest(List<Timeline> runs, Terminal terminal) {
        List<RunPart> parts = every(runs);
        RunPart latest = parts.get(parts.size() - 1);
        if (parts.size() > 1) {
            terminal.note(latest.timeline().name() + ": taking run " + latest.number() + " of " + runs.size()
                    + ", the latest. Pick another with --run N.");
        }
        return latest;
    }
}
