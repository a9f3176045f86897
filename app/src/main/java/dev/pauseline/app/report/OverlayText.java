package dev.pauseline.app.report;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.ClockSkew;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Spikes;
import dev.pauseline.model.stats.Spikes.Cause;
import dev.pauseline.model.stats.Spikes.Spike;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What is said of an overlay, the same in the terminal, the report, the window and a picture. */
public final class OverlayText {
    private static final List<String> SMALL_NUMBERS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final int WORST_LISTED = 10;
    private static final int LONGEST_NAME = 32;

    /** Stamps that are cut by less than this are as good as exact. */
    private static final double NOTABLE_SLACK_SECONDS = 0.05;

    /**
     * An overlay over a range, for the text summary and the report.
     *
     * @param worst the worst spikes; no table if there are none
     */
    public record Section(String title, String sentence, String basis, List<ReportTable> worst) {}

    private OverlayText() {}

    public static List<Section> sections(Timeline timeline, TimeRange range, TimeFormat time) {
        return Spikes.of(timeline).stream()
                .map(spikes -> new Section(
                        title(spikes.overlay()),
                        sentence(spikes, range, time),
                        basis(spikes),
                        spikes.within(range).isEmpty() ? List.of() : List.of(worst(spikes.within(range), time))))
                .toList();
    }

    /** "latency.csv", or "metrics.csv: p99" if the file has more to choose from. */
    public static String title(Overlay overlay) {
        String column = overlay.content().columns().size() > 1
                ? ": " + shortened(overlay.content().column())
                : "";
        return LogText.oneLine(shortened(overlay.name()) + column);
    }

    /** A dashboard names a series by its whole query, whose ends say most. */
    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME
                ? name
                : name.substring(0, LONGEST_NAME / 2) + "…" + name.substring(name.length() - LONGEST_NAME / 2);
    }

    public static Quantity quantity(Overlay overlay) {
        return switch (overlay.content().measure()) {
            case LATENCY -> Quantity.SECONDS;
            case BYTES -> Quantity.BYTES;
            case PERCENT -> Quantity.PERCENT;
            case NUMBER -> Quantity.NUMBER;
        };
    }

    /** "2 of 6 spikes were GC pauses; the four worst were not." */
    public static String sentence(Spikes spikes, TimeRange range, TimeFormat time) {
        if (!spikes.overlapsRun()) {
            return misfit(spikes, time);
        }
        TimeRange span = spikes.timeline().span();
        int outside = range.contains(span.from()) && range.contains(span.to()) ? spikes.countOutside() : 0;
        long unanswered = spikes.unansweredWithin(range).length;
        return spikes.skew().map(skew -> ofSkew(skew) + " As it stands: ").orElse("")
                + ofRange(spikes, range)
                + (unanswered == 0
                        ? ""
                        : " " + Units.count(unanswered, "request") + (unanswered == 1 ? " has" : " have")
                                + " no latency, as after a timeout, and cannot be judged.")
                + (outside == 0 ? "" : " The file has " + Units.count(outside, "spike") + " outside the run.");
    }

    /** "The file's clock seems to be off: shifted by -48 ms, several spikes meet GC pauses." */
    public static String ofSkew(ClockSkew skew) {
        return "The file's clock seems to be off: shifted by " + Units.duration(skew.seconds())
                + ", several spikes meet GC pauses.";
    }

    private static String ofRange(Spikes spikes, TimeRange range) {
        Overlay overlay = spikes.overlay();
        List<Spike> shown = spikes.within(range);
        if (!shown.isEmpty()) {
            Timeline run = spikes.timeline();
            return ofSpikes(
                    shown,
                    !run.samples(StallField.class).isEmpty(),
                    run.coverage().has(Coverage.Caveat.STALLS_OMITTED) ? "stalls" : "pauses");
        }
        Rows rows = spikes.rowsWithin(range);
        if (rows.isEmpty()) {
            return "The file has no rows in this range.";
        }
        TimedValues values = overlay.values();
        String highest = quantity(overlay).format(values.value(values.highest(rows.from(), rows.to())));
        return overlay.isLatency()
                ? "No spike in this range. The slowest request took " + highest + "."
                : "From " + quantity(overlay).format(values.value(values.lowest(rows.from(), rows.to()))) + " to "
                        + highest + ".";
    }

    private static String ofSpikes(List<Spike> spikes, boolean withStalls, String unseen) {
        int[] counts = new int[Cause.values().length];
        double worstGc = 0;
        double worstOther = 0;
        for (Spike spike : spikes) {
            counts[spike.cause().ordinal()]++;
            worstGc = spike.cause() == Cause.GC ? Math.max(worstGc, spike.peakSeconds()) : worstGc;
            worstOther = spike.cause() != Cause.GC ? Math.max(worstOther, spike.peakSeconds()) : worstOther;
        }
        int gc = counts[Cause.GC.ordinal()];
        int unknown = counts[Cause.UNKNOWN.ordinal()];
        int safepoints = counts[Cause.SAFEPOINT.ordinal()];
        int judged = spikes.size() - unknown;
        String stop = withStalls ? "GC pause or stall" : "GC pause";
        String stops = withStalls ? "GC pauses or stalls" : "GC pauses";
        List<String> sentences = new ArrayList<>();
        if (judged == 1) {
            sentences.add((unknown == 0 ? "The one spike was " : "One spike was ") + (gc == 1 ? "a " : "not a ") + stop
                    + ".");
        } else if (judged > 1 && gc == 0) {
            sentences.add("None of " + Units.count(judged) + " spikes was a " + stop + ".");
        } else if (judged > 1 && gc == judged) {
            sentences.add((gc == 2 ? "Both" : "All " + Units.count(gc)) + " spikes were " + stops + ".");
        } else if (judged > 1) {
            sentences.add(Units.count(gc) + " of " + Units.count(judged) + " spikes "
                    + (gc == 1 ? "was a " + stop : "were " + stops)
                    + (unknown > 0 ? "" : ofWorst(spikes, worstGc, worstOther)) + ".");
        }
        if (safepoints > 0) {
            sentences.add("In " + Units.count(safepoints, "spike")
                    + " the JVM stood still at a safepoint, mostly not to collect.");
        }
        if (unknown > 0) {
            sentences.add(Units.count(unknown, judged > 0 ? "more spike" : "spike") + " cannot be judged, as the "
                    + unseen + " of that time are not known.");
        }
        return String.join(" ", sentences);
    }

    private static String ofWorst(List<Spike> spikes, double worstGc, double worstOther) {
        int above = (int) spikes.stream()
                .filter(spike -> spike.peakSeconds() > Math.min(worstGc, worstOther))
                .count();
        String worst = above == 1
                ? "the worst"
                : "the "
                        + (above > 1 && above - 2 < SMALL_NUMBERS.size()
                                ? SMALL_NUMBERS.get(above - 2)
                                : Units.count(above))
                        + " worst";
        if (above == 0) {
            return "";
        } else if (worstOther > worstGc) {
            return "; " + worst + (above == 1 ? " was not" : " were not");
        }
        return ", including " + worst;
    }

    /** Why an overlay shows nothing on this run. */
    public static String misfit(Spikes spikes, TimeFormat time) {
        Timeline run = spikes.timeline();
        if (!run.axis().isTimed()) {
            return "The log has no time stamps, so the file cannot be laid over it.";
        } else if (spikes.extent().isEmpty()) {
            return spikes.overlay().content().zero().isPresent()
                    ? "The log has no clock times. Shift the file by the uptime at which it starts."
                    : "The file has no clock times. Shift it by the uptime at which its time is 0.";
        }
        TimeRange extent = spikes.extent().get();
        boolean later = extent.from() > run.span().to();
        return "The file does not overlap the run: it starts "
                + Units.duration(Math.abs(extent.from() - run.span().from())) + (later ? " after" : " before")
                + " the run's start. It covers " + time.format(extent) + ".";
    }

    /** The limit, and how sure the times are. Empty unless it is latency. */
    public static String basis(Spikes spikes) {
        Overlay overlay = spikes.overlay();
        if (!overlay.isLatency()) {
            return "";
        }
        Stamping stamping = spikes.stamping();
        double shift = overlay.source().shiftSeconds().orElse(0);
        return "Slow is " + Units.duration(overlay.slowSeconds()) + " or more"
                + (overlay.source().slowSeconds().isPresent() ? "." : ", a limit picked from the file.")
                + (shift == 0 ? "" : " Its times are shifted by " + Units.duration(shift) + ".")
                + ofStamps(stamping)
                + (stamping.slackSeconds() < NOTABLE_SLACK_SECONDS
                        ? ""
                        : " The file times a request only to within " + Units.duration(stamping.slackSeconds())
                                + ", so a long enough pause anywhere in that time counts.");
    }

    /** "start" or "end" of the request that a row is; empty for a summary. */
    public static String stampedAt(Stamping stamping) {
        return stamping.row() != Stamping.Row.REQUEST ? "" : stamping.atEnd() ? "end" : "start";
    }

    private static String ofStamps(Stamping stamping) {
        if (stamping.row() != Stamping.Row.REQUEST) {
            return "";
        }
        return " A time stamp is taken as its request's " + stampedAt(stamping)
                + switch (stamping.basis()) {
                    case STATED -> ".";
                    case REQUESTS -> ", as the requests around it show.";
                    case PAUSES -> ", since the spikes then meet pauses.";
                    case USUAL -> ", as is usual.";
                };
    }

    public static String cause(Cause cause) {
        return switch (cause) {
            case GC -> "GC";
            case SAFEPOINT -> "Safepoint";
            case NOT_GC -> "Not GC";
            case UNKNOWN -> "Unknown";
        };
    }

    private static ReportTable worst(List<Spike> spikes, TimeFormat time) {
        return new TableMaker<>(spikes.stream()
                        .sorted(Comparator.comparingDouble(Spike::peakSeconds).reversed())
                        .limit(WORST_LISTED)
                        .toList())
                .text("Worst spikes", spike -> time.format(spike.at()))
                .time("Latency", Spike::peakSeconds)
                .time("Stopped by GC", spike -> spike.cause() == Cause.UNKNOWN ? Double.NaN : spike.stoppedSeconds())
                .text("Cause", spike -> cause(spike.cause()))
                .make();
    }
}
