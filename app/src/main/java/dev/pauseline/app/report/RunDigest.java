package dev.pauseline.app.report;

import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.PhaseType;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.EventTable;
import dev.pauseline.model.stats.PhaseTable;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Safepoints;
import dev.pauseline.model.stats.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** A run's figures in words and tables, the same in the text summary and the report. What is unknown is left out. */
public final class RunDigest {

    /** A key figure. Its detail is a second figure that explains the first, or empty. */
    public record Figure(String label, String value, String detail) {}

    private final RunStatistics statistics;
    private final Timeline timeline;
    private final TimeFormat time;

    public RunDigest(RunStatistics statistics, TimeFormat time) {
        this.statistics = statistics;
        this.timeline = statistics.timeline();
        this.time = time;
    }

    /** "G1 · JDK 21 · 5 min · 2026-03-01 14:30:00 to 14:35:00 UTC". */
    public String headline() {
        Jvm jvm = timeline.jvm();
        List<String> parts = new ArrayList<>();
        JvmText.collector(jvm).ifPresent(parts::add);
        JvmText.jdk(jvm).ifPresent(parts::add);
        if (timeline.axis().isTimed()) {
            parts.add(Units.duration(statistics.range().length()));
            parts.add(time.format(statistics.range()));
        } else {
            parts.add("no time stamps");
        }
        return String.join(" · ", parts);
    }

    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>();
        KeyFigures key = statistics.figures();
        key.throughputPercent()
                .ifPresent(percent -> figures.add(new Figure("Throughput", Units.percent(percent), worstMinute())));
        if (key.knowsPauses()) {
            String full = key.totalsOnly() ? "" : ", " + Units.count(key.fullCount()) + " full";
            figures.add(new Figure(
                    "Pauses",
                    Units.count(key.pauseCount()),
                    key.pauseCount() == 0 ? "" : Units.duration(key.totalPauseSeconds()) + " in all" + full));
        }
        key.percentileSeconds(99)
                .ifPresent(p99 -> figures.add(new Figure(
                        "99th percentile",
                        Units.duration(p99),
                        "median " + Units.duration(key.percentileSeconds(50).orElseThrow()))));
        key.maxPauseSeconds()
                .ifPresent(max -> figures.add(new Figure("Longest pause", Units.duration(max), longestAt(key))));
        Tally stalls = statistics.tally(StallField.SECONDS);
        if (stalls.count() > 0) {
            figures.add(new Figure(
                    "Allocation stalls", Units.count(stalls.count()), "longest " + Units.duration(stalls.max())));
        }
        addMemory(figures, key);
        return figures;
    }

    private String worstMinute() {
        OptionalDouble percent = statistics.pausedTime().minimumUtilisationPercent(60);
        return percent.isPresent() ? Units.percent(percent.getAsDouble()) + " in the worst minute" : "";
    }

    private String longestAt(KeyFigures key) {
        return key.longestPauseId().isEmpty()
                ? ""
                : timeline.event(key.longestPauseId().getAsLong())
                        .map(pause ->
                                pause.kind().label().toLowerCase(Locale.ROOT) + ", at " + time.format(pause.start()))
                        .orElse("");
    }

    private void addMemory(List<Figure> figures, KeyFigures key) {
        Tally after = statistics.tally(HeapField.USED_AFTER);
        if (after.count() > 0) {
            double capacity = statistics.tally(HeapField.CAPACITY).last();
            figures.add(new Figure(
                    "Heap after last GC",
                    Units.bytes(after.last()),
                    Double.isNaN(capacity) ? "" : "of " + Units.bytes(capacity)));
        }
        OptionalDouble promotion = statistics.promotion().rate(statistics.reach());
        key.allocationBytesPerSecond()
                .ifPresent(rate -> figures.add(new Figure(
                        "Allocation",
                        (key.allocationIsLowerBound() ? "at least " : "") + Units.bytesPerSecond(rate),
                        promotion.isPresent() ? Units.bytesPerSecond(promotion.getAsDouble()) + " promoted" : "")));
        Tally pool = statistics.tally(FreeSpaceField.POOL_BYTES);
        if (after.count() == 0 && pool.count() > 0) {
            double used = statistics.tally(FreeSpaceField.USED_BYTES).last();
            figures.add(new Figure(
                    "Pool", Units.bytes(pool.last()), Double.isNaN(used) ? "" : Units.bytes(used) + " used"));
        }
    }

    public TextTable pausesByKind() {
        return events("Pause", statistics.pauseTable().byKind());
    }

    /** Empty if the source gives no causes. */
    public TextTable pausesByCause() {
        List<EventTable.Row> rows = statistics.pauseTable().byCause();
        return events("Cause", rows.size() == 1 && rows.get(0).label().equals(EventTable.NO_CAUSE) ? List.of() : rows);
    }

    public TextTable concurrentWork() {
        return events("Concurrent work", statistics.concurrentTable().byName());
    }

    private static TextTable events(String heading, List<EventTable.Row> rows) {
        TextTable table = new TextTable(heading, "Count", "Total", "Median", "p99", "Longest");
        for (EventTable.Row row : rows) {
            table.add(
                    row.label(),
                    Units.count(row.seconds().count()),
                    Units.duration(row.seconds().total()),
                    Units.duration(row.p50Seconds()),
                    Units.duration(row.p99Seconds()),
                    Units.duration(row.seconds().max()));
        }
        return table;
    }

    /** The phases that took at least a hundredth of the time paused, indented by depth. */
    public TextTable phases() {
        TextTable table = new TextTable("Phase", "Count", "Total", "Mean", "Longest");
        double least = statistics.figures().totalPauseSeconds() / 100;
        Set<PhaseType> shown = new HashSet<>();
        for (PhaseTable.Row row : statistics.phases().rows()) {
            PhaseType type = row.type();
            Tally seconds = row.values();
            boolean isPhase = type.unit().isTime() && !type.name().equals("GC Worker Total");
            if (isPhase && seconds.total() >= least && (type.parent() == null || shown.contains(type.parent()))) {
                shown.add(type);
                table.add(
                        "  ".repeat(type.depth()) + type.name(),
                        Units.count(seconds.count()),
                        Units.duration(seconds.total()),
                        Units.duration(seconds.mean()),
                        Units.duration(seconds.max()));
            }
        }
        return table;
    }

    /** Only the safepoints that were no collections, as the others are the pauses again. */
    public TextTable otherSafepoints() {
        TextTable table = new TextTable("Other safepoint", "Count", "Total", "Longest", "Longest to reach");
        for (Safepoints.Operation operation : statistics.safepointTable().operations()) {
            if (!operation.gc()) {
                table.add(
                        operation.name(),
                        Units.count(operation.seconds().count()),
                        Units.duration(operation.seconds().total()),
                        Units.duration(operation.seconds().max()),
                        Units.duration(operation.secondsToReach().max()));
            }
        }
        return table;
    }

    /** Where to look: "at 14:32:05.120", or a range. Empty for a finding about all that was examined. */
    public String when(Finding finding) {
        TimeRange range = finding.range();
        if (range.length() >= statistics.range().length()) {
            return "";
        }
        return finding.episode().occurrences() == 1 && range.length() < 1
                ? "at " + time.format(range.from())
                : time.format(range.from()) + " to " + time.format(range.to());
    }

    /** What to say in place of findings. */
    public static String nothingFound(Findings findings) {
        int passed = findings.passed().size();
        return passed == 0 ? "No rule could be checked." : "No findings. Rules passed: " + passed + ".";
    }

    /** One sentence for each kind of missing data: "full-gc, time-paused: needs time stamps." */
    public static List<String> unchecked(Findings findings) {
        Map<String, List<String>> byNeed = new LinkedHashMap<>();
        for (Findings.Unchecked rule : findings.unchecked()) {
            byNeed.computeIfAbsent(rule.needs(), needs -> new ArrayList<>())
                    .add(rule.rule().id());
        }
        List<String> sentences = new ArrayList<>();
        byNeed.forEach((needs, ids) -> sentences.add(String.join(", ", ids) + ": needs " + needs + "."));
        return sentences;
    }
}
