package dev.pauseline.parsers.live;

import dev.pauseline.model.code.TypeNames;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The live objects of a JVM by class, the most bytes first. Classes of one name in several loaders count as one. */
public record ClassHistogram(Instant taken, List<Row> rows) {
    private static final Pattern ROW = Pattern.compile("^ *\\d+: +(\\d{1,18}) +(\\d{1,18}) +(\\S+)", Pattern.MULTILINE);

    /** The type is as in source code: "byte[]". */
    public record Row(String type, long objects, long bytes) {
        Row plus(Row other) {
            return new Row(type, objects + other.objects, bytes + other.bytes);
        }
    }

    /** From the answer to GC.class_histogram. */
    public static ClassHistogram of(Instant taken, String text) {
        Map<String, Row> byType = ROW.matcher(text)
                .results()
                .map(row -> new Row(
                        TypeNames.readable(row.group(3)), Long.parseLong(row.group(1)), Long.parseLong(row.group(2))))
                .collect(Collectors.toMap(Row::type, row -> row, Row::plus));
        return new ClassHistogram(
                taken,
                byType.values().stream()
                        .sorted(Comparator.comparingLong(Row::bytes).reversed().thenComparing(Row::type))
                        .toList());
    }

    public long bytes() {
        return rows.stream().mapToLong(Row::bytes).sum();
    }

    public long objects() {
        return rows.stream().mapToLong(Row::objects).sum();
    }
}
