package dev.pauseline.app.chart;

import dev.pauseline.model.Collector;
import dev.pauseline.model.JdkRange;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words above an exported picture. */
public final class RunText {
    private RunText() {}

    /** "G1 · JDK 21 · 2026-03-01 14:30:00 to 14:35:10 UTC". */
    public static String subtitle(Viewpoint viewpoint) {
        Jvm jvm = viewpoint.timeline().jvm();
        List<String> parts = new ArrayList<>();
        jvm.collector().map(Collector::label).ifPresent(name -> parts.add(marked(name, jvm.collectorInferred())));
        jvm.jdk().map(JdkRange::label).ifPresent(name -> parts.add(marked(name, jvm.jdkInferred())));
        parts.add(viewpoint
                .time()
                .format(viewpoint.range().clippedTo(viewpoint.timeline().span())));
        return String.join("  ·  ", parts);
    }

    private static String marked(String text, boolean inferred) {
        return inferred ? text + " (inferred)" : text;
    }

    /** The key figures of the visible range, by label. */
    public static Map<String, String> figures(Viewpoint viewpoint) {
        KeyFigures figures = KeyFigures.of(viewpoint.timeline(), viewpoint.range());
        Map<String, String> texts = new LinkedHashMap<>();
        figures.throughputPercent().ifPresent(percent -> texts.put("Throughput", Units.percent(percent)));
        if (figures.knowsPauses()) {
            texts.put("Pauses", Units.count((double) figures.pauseCount()));
        }
        figures.percentileSeconds(50).ifPresent(seconds -> texts.put("p50", Units.duration(seconds)));
        figures.percentileSeconds(99).ifPresent(seconds -> texts.put("p99", Units.duration(seconds)));
        figures.maxPauseSeconds().ifPresent(seconds -> texts.put("Max", Units.duration(seconds)));
        figures.allocationBytesPerSecond()
                .ifPresent(rate -> texts.put(
                        "Allocation", (figures.allocationIsLowerBound() ? "≥ " : "") + Units.bytesPerSecond(rate)));
        return texts;
    }
}
