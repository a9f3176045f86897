package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.ClassHistogramField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The live objects of a JVM by class at one time, the most bytes first. Classes of one name in several loaders count as one. */
public record ClassHistogram(double time, List<Row> rows) {
    /** The type is as in source code: "byte[]". */
    public record Row(String type, long objects, long bytes) {
        public Row plus(Row other) {
            return new Row(type, objects + other.objects, bytes + other.bytes);
        }
    }

    /** Oldest first. */
    public static List<ClassHistogram> allOf(Timeline run) {
        Samples<ClassHistogramField> samples = run.samples(ClassHistogramField.class);
        Map<Double, List<Row>> byTime = new TreeMap<>();
        for (int row = 0; row < samples.size(); row++) {
            byTime.computeIfAbsent(samples.time(row), time -> new ArrayList<>())
                    .add(new Row(samples.label(row), (long) samples.get(ClassHistogramField.OBJECTS, row), (long)
                            samples.get(ClassHistogramField.BYTES, row)));
        }
        return byTime.entrySet().stream()
                .map(rows -> new ClassHistogram(rows.getKey(), rows.getValue()))
                .toList();
    }

    public long bytes() {
        return rows.stream().mapToLong(Row::bytes).sum();
    }

    public long objects() {
        return rows.stream().mapToLong(Row::objects).sum();
    }
}
