package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.parsers.text.UnitWords;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One report of Native Memory Tracking: a summary, its difference to a baseline, or the summary above the details. */
final class TrackingReport {
    static final String HEADING = "Native Memory Tracking:";

    private static final String SIZE = "(\\d{1,18})([KMG]?B)?";
    private static final Pattern TOTAL = Pattern.compile("Total: +reserved=.*?, +committed=" + SIZE + ".*");
    private static final Pattern CATEGORY =
            Pattern.compile("- +(\\w[\\w ]*?) \\(reserved=.*?, committed=" + SIZE + ".*");
    private static final Pattern MALLOC = Pattern.compile(" *malloc: " + SIZE + ".*");
    private static final Pattern THREADS = Pattern.compile(" *\\(threads? #(\\d{1,9}).*");

    /** Each category is rounded to the report's unit, and one below half of it is left out. */
    private static final int CATEGORIES = 30;
    /** The total is not taken at the same instant as the categories. */
    private static final double LEAST_LISTED_SHARE = 0.95;

    private final Map<String, Double> categories = new LinkedHashMap<>();
    private boolean begun;
    private double total = Double.NaN;
    private double unit = 1;
    private double malloc = Double.NaN;
    private double threadCount = Double.NaN;
    private boolean afterJdk8;

    void read(String line) {
        begun |= line.startsWith(HEADING);
        if (!begun) {
            return;
        }
        afterJdk8 |= line.contains("Metadata:") || line.startsWith("(Omitting categories");
        Matcher match = CATEGORY.matcher(line);
        if (match.usePattern(CATEGORY).matches()) {
            categories.putIfAbsent(match.group(1), bytes(match, 2));
        } else if (match.usePattern(TOTAL).matches()) {
            total = bytes(match, 1);
        } else if (match.usePattern(MALLOC).matches()) {
            malloc = bytes(match, 1);
        } else if (match.usePattern(THREADS).matches()) {
            threadCount = Double.parseDouble(match.group(1));
        }
    }

    private double bytes(Matcher match, int group) {
        unit = UnitWords.bytes(Objects.toString(match.group(group + 1), "B").toLowerCase(Locale.ROOT));
        return Double.parseDouble(match.group(group)) * unit;
    }

    /** Empty if there was none, or if it breaks off, since the missing categories would seem to have shrunk. */
    Optional<Sample<ProcessMemoryField>> reading() {
        double listed =
                categories.values().stream().mapToDouble(Double::doubleValue).sum();
        if (categories.isEmpty() || !(listed + CATEGORIES * unit / 2 >= LEAST_LISTED_SHARE * total)) {
            return Optional.empty();
        }
        Sample<ProcessMemoryField> reading = new Sample<>(ProcessMemoryField.class)
                .set(ProcessMemoryField.TRACKED_FOR_APPLICATION, 0)
                .set(ProcessMemoryField.TRACKED_MALLOC, malloc)
                .set(ProcessMemoryField.THREAD_COUNT, threadCount);
        boolean jdk8 = !afterJdk8 && !categories.containsKey("Metaspace") && !categories.containsKey("Other");
        categories.forEach((name, bytes) -> {
            // JDK 8 books the application's memory as Internal, and counts each stack whole, however little is used.
            if (!jdk8 || !name.equals("Thread")) {
                TrackedCategories.add(reading, jdk8 && name.equals("Internal") ? "Other" : name, bytes);
            }
        });
        return Optional.of(reading);
    }
}
