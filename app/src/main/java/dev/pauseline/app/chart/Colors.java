package dev.pauseline.app.chart;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The one colour of each pause kind, space, region type and phase. */
public final class Colors {
    /** Phases that are no category, by a word in their name. The first match wins. */
    private static final List<Map.Entry<String, Hue>> PHASE_WORDS = List.of(
            Map.entry("pre evacuate", Hue.SKY),
            Map.entry("post evacuate", Hue.GREEN),
            Map.entry("evacuate", Hue.BLUE),
            Map.entry("scavenge", Hue.BLUE),
            Map.entry("parnew", Hue.BLUE),
            Map.entry("defnew", Hue.BLUE),
            Map.entry("pause full", Hue.VERMILION),
            Map.entry("cms", Hue.VERMILION),
            Map.entry("tenured", Hue.VERMILION),
            Map.entry("pre compact", Hue.YELLOW),
            Map.entry("post compact", Hue.OLIVE),
            Map.entry("reset", Hue.SLATE),
            Map.entry("finalize", Hue.INDIGO),
            Map.entry("mark", Hue.WINE),
            Map.entry("prepare", Hue.SAND),
            Map.entry("summary", Hue.SAND),
            Map.entry("compute", Hue.SAND),
            Map.entry("forward", Hue.MINT),
            Map.entry("adjust", Hue.INDIGO),
            Map.entry("compact", Hue.BROWN),
            Map.entry("move", Hue.BROWN),
            Map.entry("unloading", Hue.OLIVE));

    private static final List<Hue> ANY = List.of(
            Hue.BLUE,
            Hue.ORANGE,
            Hue.GREEN,
            Hue.PINK,
            Hue.SKY,
            Hue.INDIGO,
            Hue.YELLOW,
            Hue.WINE,
            Hue.MINT,
            Hue.OLIVE,
            Hue.SAND);

    private Colors() {}

    /** Shenandoah has several pauses of the one kind after marking. */
    public static Hue of(EventType type) {
        return switch (type.label()) {
            case "Final Update Refs" -> Hue.GREEN;
            case "Final Evac", "Final Roots" -> Hue.OLIVE;
            default -> of(type.kind());
        };
    }

    public static Hue of(EventKind kind) {
        return switch (kind) {
            case YOUNG -> Hue.BLUE;
            case MIXED -> Hue.GREEN;
            case FULL -> Hue.VERMILION;
            case DEGENERATED -> Hue.WINE;
            case INITIAL_MARK -> Hue.SKY;
            case REMARK -> Hue.PINK;
            case CLEANUP -> Hue.OLIVE;
            case RELOCATE -> Hue.INDIGO;
            case OTHER_PAUSE -> Hue.SLATE;
            case CYCLE, CONCURRENT_PHASE -> Hue.INDIGO;
            case YOUNG_CYCLE -> Hue.MINT;
        };
    }

    public static Hue of(Severity severity) {
        return switch (severity) {
            case CRITICAL -> Hue.VERMILION;
            case WARNING -> Hue.ORANGE;
            case NOTE -> Hue.SLATE;
        };
    }

    public static Hue of(Space space) {
        return switch (space) {
            case EDEN, YOUNG -> Hue.SKY;
            case SURVIVOR -> Hue.GREEN;
            case OLD -> Hue.BLUE;
            case HUMONGOUS -> Hue.ORANGE;
            case ARCHIVE -> Hue.PINK;
            case METASPACE -> Hue.INDIGO;
        };
    }

    public static Hue of(RegionType type) {
        return type == RegionType.FREE ? Hue.GREY : of(Space.valueOf(type.name()));
    }

    /** For the labels of {@link RegionField}. */
    public static Hue ofRegion(String type) {
        return switch (type) {
            case RegionField.FREE -> Hue.GREY;
            case RegionField.EDEN -> of(Space.EDEN);
            case RegionField.SURVIVOR -> of(Space.SURVIVOR);
            case RegionField.OLD, RegionField.REGULAR -> of(Space.OLD);
            case RegionField.HUMONGOUS -> of(Space.HUMONGOUS);
            case RegionField.ARCHIVE -> of(Space.ARCHIVE);
            case RegionField.COLLECTION_SET -> Hue.GREEN;
            case RegionField.PINNED -> Hue.WINE;
            default -> Hue.SAND;
        };
    }

    public static Hue of(PhaseCategory category) {
        return switch (category) {
            case ROOTS -> Hue.SKY;
            case REMSET_UPDATE -> Hue.YELLOW;
            case REMSET_SCAN -> Hue.ORANGE;
            case COPY -> Hue.BLUE;
            case TERMINATION -> Hue.MINT;
            case REFERENCES -> Hue.PINK;
            case STRING_DEDUP -> Hue.GREEN;
            case EVACUATION_FAILURE -> Hue.VERMILION;
            case ROOT_REGION_WAIT -> Hue.WINE;
        };
    }

    /** For a segment of {@link PhaseBreakdown} or any phase, by name. */
    public static Hue ofPhase(String name) {
        if (name.equals(PhaseBreakdown.OTHER)) {
            return Hue.GREY;
        }
        for (PhaseCategory category : PhaseCategory.values()) {
            if (category.label().equals(name)) {
                return of(category);
            }
        }
        String lower = name.toLowerCase(Locale.ROOT);
        return PhaseCategory.of(name)
                .map(Colors::of)
                .orElseGet(() -> PHASE_WORDS.stream()
                        .filter(word -> lower.contains(word.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElseGet(() -> nth(name.hashCode())));
    }

    /** The same colours, except that a name whose colour an earlier one has gets a colour that is still free. */
    public static Map<String, Hue> toldApart(Map<String, Hue> wanted) {
        List<Hue> free = new ArrayList<>(ANY);
        free.removeAll(wanted.values());
        Map<String, Hue> given = new LinkedHashMap<>();
        wanted.forEach(
                (name, hue) -> given.put(name, given.containsValue(hue) && !free.isEmpty() ? free.remove(0) : hue));
        return given;
    }

    /** For an allocating method, by its place in the run's SiteRanking. */
    public static Hue ofSite(int rank) {
        return List.of(Hue.BLUE, Hue.GREEN, Hue.PINK, Hue.SAND, Hue.INDIGO, Hue.OLIVE)
                .get(rank);
    }

    /** For series that have no colour of their own. */
    public static Hue nth(int index) {
        return ANY.get(Math.floorMod(index, ANY.size()));
    }
}
