package dev.pauseline.app.chart;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Wording;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The colours of one run's phases. They are given out once for the whole run, the longest phase first, so that no two
 * share one and none changes with the zoom. A phase that only full collections have is a red.
 */
public final class PhaseColors {
    static final List<Hue> REDS = List.of(Hue.VERMILION, Hue.SALMON, Hue.WINE, Hue.RUST);

    /** The longest pause of each of so many parts of the run is what a chart of all of it shows. */
    private static final int PARTS = 1000;

    /** A phase that never takes this much of a pause is not worth a colour. */
    private static final double LEAST_SHARE = 0.03;

    private static final Pattern NUMBERING = Pattern.compile("^Phase \\d+: ");
    private static final Pattern TITLE_CASE = Pattern.compile("(?<= )[A-Z][a-z]+\\b");

    private final Map<String, Hue> ofPauses = new HashMap<>();
    private final Map<String, Hue> ofCycles = new HashMap<>();

    private PhaseColors(Timeline timeline) {
        Deque<Hue> free = new ArrayDeque<>(Colors.PHASES);
        colorPauses(timeline, free);
        // Under G1 the pauses take them all, and its concurrent phases are seldom shown beside them.
        colorCycles(
                timeline.concurrent(), free.size() < Colors.PHASES.size() / 2 ? new ArrayDeque<>(Colors.PHASES) : free);
    }

    public static PhaseColors of(Timeline timeline) {
        return timeline.derived(PhaseColors.class, PhaseColors::new);
    }

    /** For a segment of {@link PhaseBreakdown}. Empty if it has no colour, and so counts as Other. */
    public Optional<Hue> ofSegment(String name) {
        return Optional.ofNullable(ofPauses.get(name));
    }

    /** For a name from {@link #concurrentName}. */
    public Optional<Hue> ofConcurrent(String name) {
        return Optional.ofNullable(ofCycles.get(name));
    }

    /** That of the category in which a phase lies, or else of its top-level phase. */
    public Hue ofPhase(PhaseType type) {
        PhaseType parent = type.parent();
        return PhaseCategory.of(type.name())
                .flatMap(category -> ofSegment(category.label()))
                .orElseGet(() -> parent == null ? ofSegment(type.name()).orElse(Hue.SLATE) : ofPhase(parent));
    }

    /** Without the JVM's numbering and its capitals. */
    public static String segmentName(String name) {
        return TITLE_CASE
                .matcher(NUMBERING.matcher(name).replaceFirst(""))
                .replaceAll(word -> word.group().toLowerCase(Locale.ROOT));
    }

    /** In plain words. Generational ZGC writes "y:" in a minor collection and "Y:" in a major one. */
    public static String concurrentName(EventType type) {
        return Wording.capitalised(type.name()
                .replaceFirst("^[yY]: ", "young ")
                .replaceFirst("^O: ", "old ")
                .replaceFirst("(?i)(CMS-)?concurrent[ -](?=.)", "")
                .toLowerCase(Locale.ROOT));
    }

    /** Generational ZGC also times all of a generation's phases together. */
    public static boolean isConcurrentStep(EventType type) {
        return type.kind() == EventKind.CONCURRENT_PHASE && !type.name().endsWith(" Generation");
    }

    private void colorPauses(Timeline timeline, Deque<Hue> free) {
        Events pauses = timeline.pauses();
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        List<String> names = breakdown.segments();
        Map<String, Double> longest = new LinkedHashMap<>();
        Set<String> routine = new HashSet<>();
        for (int row : tellingRows(pauses)) {
            double[] seconds = breakdown.split(row);
            for (int i = 0; i < seconds.length; i++) {
                if (i != breakdown.otherSegment() && seconds[i] > LEAST_SHARE * pauses.duration(row)) {
                    longest.merge(names.get(i), seconds[i], Math::max);
                    if (pauses.kind(row) != EventKind.FULL && pauses.kind(row) != EventKind.DEGENERATED) {
                        routine.add(names.get(i));
                    }
                }
            }
        }
        List<String> stacked = names.stream().filter(longest::containsKey).toList();
        for (PhaseCategory category : PhaseCategory.values()) {
            if (longest.remove(category.label()) != null) {
                ofPauses.put(category.label(), Colors.of(category));
                free.remove(Colors.of(category));
            }
        }
        if (timeline.jvm().uses(Collector.G1)) {
            // The lane of remembered-set work has these, even where the pauses are not split by category.
            free.removeAll(List.of(Colors.of(PhaseCategory.REMSET_UPDATE), Colors.of(PhaseCategory.REMSET_SCAN)));
        }
        Deque<Hue> reds = new ArrayDeque<>(REDS);

        for (String name : longestFirst(longest)) {
            PhaseCategory.of(name)
                    .filter(category -> category == PhaseCategory.REMSET_UPDATE)
                    .map(Colors::of)
                    .or(() -> take(routine.contains(name) ? free : reds, neighbours(stacked, name)))
                    .ifPresent(hue -> ofPauses.put(name, hue));
        }
    }

    /** The colours so far of the phases below and above one. */
    private List<Hue> neighbours(List<String> stacked, String name) {
        int place = stacked.indexOf(name);
        return stacked.subList(Math.max(0, place - 1), Math.min(stacked.size(), place + 2)).stream()
                .flatMap(next -> ofSegment(next).stream())
                .toList();
    }

    /** The first that stands out from its neighbours, or else the first. */
    private static Optional<Hue> take(Deque<Hue> free, List<Hue> neighbours) {
        Optional<Hue> taken = free.stream()
                .filter(hue -> neighbours.stream().allMatch(hue::contrastsWith))
                .findFirst()
                .or(() -> Optional.ofNullable(free.peek()));
        taken.ifPresent(free::remove);
        return taken;
    }

    private void colorCycles(Events events, Deque<Hue> free) {
        Map<String, Double> longest = new LinkedHashMap<>();
        Map<EventType, Double> byType = new LinkedHashMap<>();
        int stride = Math.max(1, events.size() / (10 * PARTS)) | 1;
        for (int row = 0; row < events.size(); row += stride) {
            if (isConcurrentStep(events.type(row))) {
                byType.merge(events.type(row), events.duration(row), Math::max);
            }
        }
        byType.forEach((type, seconds) -> longest.merge(concurrentName(type), seconds, Math::max));
        longestFirst(longest).stream().limit(free.size()).toList().forEach(name -> ofCycles.put(name, free.remove()));
    }

    private static int[] tellingRows(Events pauses) {
        int step = Math.max(1, pauses.size() / PARTS);
        return IntStream.iterate(0, row -> row < pauses.size(), row -> row + step)
                .map(row -> pauses.longest(new Rows(row, Math.min(pauses.size(), row + step))))
                .filter(row -> row >= 0)
                .toArray();
    }

    private static List<String> longestFirst(Map<String, Double> seconds) {
        return seconds.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
