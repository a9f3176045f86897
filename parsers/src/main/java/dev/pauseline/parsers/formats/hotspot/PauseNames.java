package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.build.EventDraft;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes a pause's title apart into kind, name, cause and flags. A title is all the words before the figures:
 * "Pause Young (Mixed) (G1 Evacuation Pause)", "Pause Mark Start", or before unified logging "Full GC (Ergonomics)" and
 * "GC pause (young) (initial-mark)". A title never seen before keeps its name, as a pause of another kind.
 */
public final class PauseNames {
    private static final int MAX_REMEMBERED = 1000;

    /** Brackets that tell which sort of pause this is, and so belong to its name. */
    private static final Set<String> QUALIFIERS = Set.of(
            "Normal",
            "Mixed",
            "Prepare Mixed",
            "Concurrent Start",
            "Concurrent End",
            "young",
            "mixed",
            "partial",
            "initial-mark");

    private final Map<String, EventType> remembered = new HashMap<>();

    /** Sets the event's kind and name, and its cause if the title has one, and adds to its flags. */
    public void apply(String title, EventDraft event) {
        EventType type = typeOf(title);
        event.kind = type.kind();
        event.name = type.name();
        if (!type.cause().isEmpty()) {
            event.cause = type.cause();
        }
        event.flags.addAll(type.flags());
    }

    public EventType typeOf(String title) {
        EventType type = remembered.get(title);
        if (type == null) {
            type = parse(title);
            if (remembered.size() < MAX_REMEMBERED) {
                remembered.put(title, type);
            }
        }
        return type;
    }

    /** The one collector that words a pause like this, or null if several do. */
    public static @Nullable Collector collectorOf(String name, String cause) {
        String stem = stemOf(name);
        return switch (stem) {
            case "GC pause", "GC remark", "GC cleanup", "Pause Mixed", "Pause Cleanup" -> Collector.G1;
            case "Pause Mark Start", "Pause Mark End", "Pause Relocate Start" -> Collector.Z;
            case "Pause Initial Mark" -> cause.isEmpty() ? Collector.CMS : Collector.G1;
            default -> {
                if (isShenandoahs(stem)) {
                    yield Collector.SHENANDOAH;
                } else if (cause.startsWith("G1 ") || name.startsWith("Pause Young (")) {
                    yield Collector.G1;
                } else if (cause.startsWith("CMS ")) {
                    yield Collector.CMS;
                }
                yield cause.equals("Ergonomics") ? Collector.PARALLEL : null;
            }
        };
    }

    private static EventType parse(String title) {
        String stem = stemOf(title);
        // Shenandoah and ZGC put a generation, an option or the point of degeneration in brackets, never a cause.
        boolean hasCause = !isShenandoahs(stem) && !stem.startsWith("Pause Mark");
        StringBuilder name = new StringBuilder(stem);
        String cause = "";
        Set<EventFlag> flags = EnumSet.noneOf(EventFlag.class);
        List<String> brackets = bracketsOf(title);
        for (String words : brackets) {
            if (addFailure(words, flags)) {
                continue;
            }
            if (hasCause && cause.isEmpty() && !QUALIFIERS.contains(words)) {
                cause = words;
            } else {
                name.append(" (").append(words).append(')');
            }
        }
        // G1 on JDK 9 and 10 calls the young pause that starts a cycle "Pause Initial Mark", and gives it a cause.
        boolean earlyG1Mark = stem.equals("Pause Initial Mark") && !cause.isEmpty();
        if (earlyG1Mark || brackets.contains("Concurrent Start") || brackets.contains("initial-mark")) {
            flags.add(EventFlag.STARTS_CYCLE);
        }
        EventKind kind = earlyG1Mark ? EventKind.YOUNG : kindOf(stem, brackets);
        return new EventType(kind, name.toString(), cause, flags);
    }

    private static EventKind kindOf(String stem, List<String> brackets) {
        return switch (stem) {
            case "Pause Young", "GC pause" ->
                brackets.contains("Mixed") || brackets.contains("mixed") || brackets.contains("partial")
                        ? EventKind.MIXED
                        : EventKind.YOUNG;
            case "GC" -> {
                if (brackets.contains("CMS Initial Mark")) {
                    yield EventKind.INITIAL_MARK;
                }
                yield brackets.contains("CMS Final Remark") ? EventKind.REMARK : EventKind.YOUNG;
            }
            case "Pause Mixed" -> EventKind.MIXED;
            case "Incremental GC", "Pause Incremental GC" -> EventKind.YOUNG;
            case "Pause Full", "Full GC", "Pause Full GC" -> EventKind.FULL;
            case "Pause Degenerated GC" -> EventKind.DEGENERATED;
            case "Pause Initial Mark", "Pause Init Mark", "Pause Mark Start" -> EventKind.INITIAL_MARK;
            case "Pause Remark", "GC remark", "Pause Final Mark", "Pause Mark End" -> EventKind.REMARK;
            case "Pause Cleanup", "GC cleanup" -> EventKind.CLEANUP;
            case "Pause Relocate Start",
                    "Pause Init Update Refs",
                    "Pause Final Update Refs",
                    "Pause Final Evac",
                    "Pause Final Roots" -> EventKind.RELOCATE;
            default -> EventKind.OTHER_PAUSE;
        };
    }

    private static boolean isShenandoahs(String stem) {
        return stem.startsWith("Pause Init ")
                || stem.startsWith("Pause Final ")
                || stem.startsWith("Pause Degenerated");
    }

    private static boolean addFailure(String words, Set<EventFlag> flags) {
        if (words.startsWith("Evacuation Failure")) {
            // From JDK 22 on the reason follows: "Allocation", "Pinned" or "Allocation / Pinned".
            boolean pinned = words.contains("Pinned");
            if (pinned) {
                flags.add(EventFlag.PINNED);
            }
            if (!pinned || words.contains("Allocation")) {
                flags.add(EventFlag.EVACUATION_FAILURE);
            }
        } else if (words.startsWith("to-space ")) {
            flags.add(EventFlag.EVACUATION_FAILURE);
        } else if (words.equals("promotion failed")) {
            flags.add(EventFlag.PROMOTION_FAILURE);
        } else {
            return false;
        }
        return true;
    }

    private static String stemOf(String title) {
        int bracket = title.indexOf('(');
        return (bracket < 0 ? title : title.substring(0, bracket)).strip();
    }

    /** What the outermost brackets hold; "(System.gc())" nests a pair. */
    private static List<String> bracketsOf(String title) {
        List<String> brackets = new ArrayList<>();
        int depth = 0;
        int opened = 0;
        for (int i = 0; i < title.length(); i++) {
            if (title.charAt(i) == '(' && depth++ == 0) {
                opened = i;
            } else if (title.charAt(i) == ')' && depth > 0 && --depth == 0) {
                brackets.add(title.substring(opened + 1, i));
            }
        }
        return brackets;
    }
}
