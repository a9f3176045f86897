package dev.pauseline.app.chart;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.PhaseCategory;
import java.util.List;

/** The one colour of each pause kind, space, region type and category. {@link PhaseColors} has the other phases. */
public final class Colors {
    static final List<Hue> PHASES =
            List.of(Hue.GREEN, Hue.PLUM, Hue.AQUA, Hue.OLIVE, Hue.LIME, Hue.HEATHER, Hue.TEAL, Hue.SAND);

    private Colors() {}

    public static Hue of(EventType type) {
        return of(type.kind());
    }

    /** Routine pauses are grey, so that trouble stands out. */
    public static Hue of(EventKind kind) {
        return switch (kind) {
            case YOUNG -> Hue.SLATE;
            case MIXED -> Hue.INK;
            case FULL -> Hue.VERMILION;
            case DEGENERATED -> Hue.WINE;
            case INITIAL_MARK, CLEANUP, YOUNG_CYCLE -> Hue.LILAC;
            case REMARK, RELOCATE, CYCLE, CONCURRENT_PHASE -> Hue.INDIGO;
            case OTHER_PAUSE -> Hue.GREY;
        };
    }

    /** Pauses that share a colour differ in shape. Shenandoah has several of the one kind after marking. */
    public static Series.Style markerOf(EventType type) {
        return switch (type.kind()) {
            case FULL, DEGENERATED -> Series.Style.DIAMOND;
            case MIXED, CLEANUP, RELOCATE -> type.isFinalStep() ? Series.Style.RING : Series.Style.SQUARE;
            default -> Series.Style.DOT;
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
            case SURVIVOR -> Hue.AZURE;
            case OLD -> Hue.BLUE;
            case HUMONGOUS -> Hue.PINK;
            case ARCHIVE -> Hue.NAVY;
            case METASPACE -> Hue.NAVY;
        };
    }

    public static Hue of(MemoryPart part) {
        return switch (part) {
            case HEAP -> Hue.STEEL;
            case CLASSES -> of(Space.METASPACE);
            case CODE -> Hue.SAND;
            case THREADS -> Hue.OLIVE;
            case DIRECT -> Hue.AQUA;
            case GC -> Hue.LILAC;
            case JVM -> Hue.BROWN;
            case MALLOC -> Hue.GREEN;
            case ALLOCATOR -> Hue.LIME;
            case UNEXPLAINED -> Hue.GREY;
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
            case RegionField.PINNED -> Hue.BROWN;
            default -> Hue.SAND;
        };
    }

    public static Hue of(PhaseCategory category) {
        return switch (category) {
            case ROOTS -> Hue.AQUA;
            case REMSET_UPDATE -> Hue.LIME;
            case REMSET_SCAN -> Hue.PLUM;
            case COPY -> Hue.GREEN;
            case TERMINATION -> Hue.SAND;
            case REFERENCES -> Hue.TEAL;
            case STRING_DEDUP -> Hue.OLIVE;
            case EVACUATION_FAILURE -> Hue.ORANGE;
            case ROOT_REGION_WAIT -> Hue.HEATHER;
        };
    }

    /** For an allocating method, by its place in the run's SiteRanking.  */
    public static Hue ofSite(int rank) {
        return List.of(Hue.CORNFLOWER, Hue.MOSS, Hue.AUBERGINE, Hue.MINT, Hue.FUCHSIA, Hue.FOREST)
                .get(rank);
    }

    /** For series that have no colour of their own. */
    public static Hue nth(int index) {
        return PHASES.get(Math.floorMod(index, PHASES.size()));
    }
}
