package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay.Measure;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the name of a column says of it. */
record Heading(String text, List<String> words) {
    private static final Pattern WORD =
            Pattern.compile("[µ\u03bc\ufffd]s|[%/]|\\p{Lu}+(?!\\p{Ll})\\d*|\\p{L}\\p{Ll}*\\d*|\\d+\\p{Ll}*");

    /** The labels of a Prometheus series, in which "us-east" is no unit. */
    private static final Pattern LABELS = Pattern.compile("\\{.*}");

    /** As Locust and wrk name their percentiles: "99.9%". */
    private static final Pattern PERCENTILE = Pattern.compile("\\d+([.,]\\d+)? ?%(ile)?");

    private static final Set<String> LATENCY = Set.of(
            "latency",
            "latencies",
            "duration",
            "elapsed",
            "rt",
            "rtt",
            "took",
            "time",
            "responsetime",
            "delay",
            "wait",
            "waiting",
            "hiccup",
            "percentile",
            "quantile");
    private static final Set<String> TIME = Set.of(
            "time",
            "timestamp",
            "stamp",
            "ts",
            "t",
            "date",
            "datetime",
            "epoch",
            "start",
            "started",
            "uptime",
            "offset",
            "when",
            "at");
    /** With these, a "time" is how long something took. */
    private static final Set<String> TIME_TAKEN = Set.of("response", "service", "latency", "taken", "wait");

    private static final Set<String> START = Set.of("start", "started", "sent", "begin");
    private static final Set<String> END = Set.of("end", "ended", "finish", "finished", "completed", "completion");
    private static final Set<String> SUMMARY =
            Set.of("percentile", "quantile", "max", "maximum", "mean", "avg", "average", "median");

    /** These are units only after a number. In a heading they are the least value, or the name of a series. */
    private static final Set<String> NO_UNITS = Set.of("min", "b", "none");

    static Heading of(String text) {
        return new Heading(
                text,
                WORD.matcher(LABELS.matcher(text).replaceAll(""))
                        .results()
                        .map(word -> word.group().toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** The last word that is a unit. "req/s" and "requests_seconds_count" are plain numbers. */
    Optional<ValueUnit> unit() {
        for (int i = words.size() - 1; i >= 0; i--) {
            Optional<ValueUnit> unit = NO_UNITS.contains(words.get(i)) ? Optional.empty() : ValueUnit.of(words.get(i));
            boolean rank = words.get(i).equals("%") && PERCENTILE.matcher(text).lookingAt();
            boolean region = words.get(i).equals("us") && i < words.size() - 1;
            if (unit.isPresent() && !region && !rank) {
                boolean rate =
                        i > 0 && Set.of("/", "per").contains(words.get(i - 1)) && !hasAny(words.subList(0, i), LATENCY);
                boolean counter =
                        i + 1 < words.size() && Set.of("count", "total").contains(words.get(i + 1));
                return rate || counter ? Optional.of(ValueUnit.NONE) : unit;
            }
        }
        return Optional.empty();
    }

    boolean suggestsLatency() {
        return unit().map(unit -> unit.measure() == Measure.LATENCY).orElse(hasAny(words, LATENCY) || hasPercentile());
    }

    boolean suggestsTime() {
        return (hasAny(words, TIME) || marksEnd()) && !hasAny(words, TIME_TAKEN);
    }

    boolean marksStart() {
        return hasAny(words, START);
    }

    boolean marksEnd() {
        return hasAny(words, END);
    }

    boolean suggestsSummary() {
        return hasAny(words, SUMMARY) || hasPercentile();
    }

    /** "Metric Value" is "metric_value" too. */
    boolean is(String... names) {
        return Stream.of(names).map(Heading::joined).anyMatch(joined(text)::equalsIgnoreCase);
    }

    private static String joined(String name) {
        return name.replace(" ", "").replace("_", "");
    }

    private boolean hasPercentile() {
        return PERCENTILE.matcher(text).lookingAt()
                || words.stream().anyMatch(word -> word.matches("p\\d\\d+|\\d\\dth"));
    }

    private static boolean hasAny(List<String> words, Set<String> wanted) {
        return !Collections.disjoint(words, wanted);
    }
}
