package dev.pauseline.app.report;

import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A range of a run in words, the same in the text summary and the report. What is unknown is left out. */
public final class RunDigest {

    /** A key figure. Its detail is a second figure that explains the first, or empty. */
    public record Figure(String label, String value, String detail) {}

    private static final List<KeyFigure> FIGURES = List.of(
            KeyFigure.THROUGHPUT,
            KeyFigure.STALLED,
            KeyFigure.PAUSES,
            KeyFigure.P99,
            KeyFigure.MAX,
            KeyFigure.STALLS,
            KeyFigure.RELOCATION_STALLS,
            KeyFigure.PACING,
            KeyFigure.GC_CPU,
            KeyFigure.HEAP,
            KeyFigure.ALLOCATION,
            KeyFigure.POOL);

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
            parts.add(length(timeline, statistics.range()));
            parts.add(time.format(statistics.range()));
        } else {
            parts.add("no time stamps");
        }
        return String.join(" · ", parts);
    }

    /** "2 h", or "2 h (10 min missing)". */
    public static String length(Timeline timeline, TimeRange range) {
        double missing = timeline.coverage().missingSeconds(range);
        return Units.duration(range.length()) + (missing > 0 ? " (" + Units.duration(missing) + " missing)" : "");
    }

    public List<Figure> figures() {
        return FIGURES.stream()
                .filter(figure -> !figure.text(statistics).equals(Units.ABSENT))
                .map(figure -> new Figure(figure.label(), figure.text(statistics), figure.detail(statistics, time)))
                .toList();
    }

    /** Without their minor rows, and none that is then empty. */
    public List<ReportTable> tables(RunTable... wanted) {
        return Stream.of(wanted)
                .map(table -> table.of(statistics).withoutMinorRows())
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    /** Where to look: "at 14:32:05.120", or a range. Empty for all that was examined. */
    public String when(TimeRange range) {
        if (range.length() >= statistics.range().length()) {
            return "";
        }
        return range.length() < 0.1
                ? "at " + time.format(range.from())
                : time.format(range.from()) + " to " + time.format(range.to());
    }

    /** One sentence for each kind of missing data: "full-gc, time-paused: needs time stamps." */
    public static List<String> unchecked(Findings findings) {
        Map<String, List<String>> byNeed = new LinkedHashMap<>();
        for (Findings.Unchecked rule : findings.unchecked()) {
            byNeed.computeIfAbsent(rule.needs(), needs -> new ArrayList<>())
                    .add(rule.trouble().id());
        }
        List<String> sentences = new ArrayList<>();
        byNeed.forEach((needs, ids) -> sentences.add(String.join(", ", ids) + ": needs " + needs + "."));
        return sentences;
    }
}
