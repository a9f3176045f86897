package dev.pauseline.parsers.unified;

import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads the phases of every pause but G1's young ones: "Phase 1: Mark live objects 5.675ms". Each is printed when it
 * ends, after its children and with no indentation, so the tree has to be rebuilt.
 */
final class TimedPhases {
    private static final Token PHASE_TAGS = Token.of("gc,phases");
    private static final Token PHASE = Token.of("Phase ");
    private static final Token MS = Token.of("ms");

    /** At trace level each worker times its own task, at the same time as the others: "Marking task (0) 5.163ms". */
    private static final Token WORKER_TASK = Token.of(" task (");

    private static final int MAX_OPEN = 64;

    private static final Set<String> PARTS_OF_CLASS_UNLOADING = Set.of(
            "ClassLoaderData",
            "Dictionary",
            "ProtectionDomainCacheTable",
            "ResolvedMethodTable",
            "Trigger cleanups",
            "G1 Complete Cleaning",
            "Purge Unlinked NMethods",
            "Unregister NMethods",
            "Free Code Blobs",
            "Purge Class Loader Data");

    /** A phase that has started or ended, and the index of its first row in the pause. */
    private record Mark(String name, int firstRow, int level, double seconds) {}

    private final List<Mark> starts = new ArrayList<>();
    private final List<Mark> withoutParent = new ArrayList<>();
    private int rowsPlaced;

    /** Whether the line can be a phase although no pause is known to have started. */
    static boolean couldBe(Line line, Prefix prefix) {
        return prefix.hasTags() ? prefix.tagsStartWith(line, PHASE_TAGS) : line.endsWith(MS);
    }

    void reset() {
        starts.clear();
        withoutParent.clear();
        rowsPlaced = 0;
    }

    boolean read(Line line, Prefix prefix, EventDraft pause) {
        int from = line.position();
        int nameEnd = endOfName(line);
        if (nameEnd < 0 || line.contains(WORKER_TASK)) {
            return false;
        }
        String name = line.name(from, nameEnd);
        if (nameEnd == line.end()) {
            return start(name, line, prefix, pause);
        }
        line.moveTo(nameEnd);
        double millis = line.decimal();
        if (!line.skip(MS) || !line.atEnd()) {
            line.moveTo(from);
            return false;
        }
        Prefix.Level level = prefix.level();
        end(pause.phases, name, level == null ? 0 : level.ordinal(), millis / 1e3);
        pause.includeLine(line.number());
        return true;
    }

    /** Without tags any few words could be a start line. A false one does no harm, since no end will match it. */
    private boolean start(String name, Line line, Prefix prefix, EventDraft pause) {
        if (prefix.hasTags() && !prefix.tags(line).endsWith(",start")) {
            return false;
        }
        if (starts.size() == MAX_OPEN) {
            starts.remove(0);
        }
        starts.add(new Mark(name, pause.phases.size(), 0, 0));
        return true;
    }

    private void end(List<PhaseDraft> rows, String name, int level, double seconds) {
        int first = Math.min(firstChild(rows, name, level, seconds), rows.size());
        // Reference processing prints a total of its own above its rows, just before the phase around it ends.
        if (first < rows.size() && rows.get(first).depth == 0 && name.endsWith(rows.get(first).name)) {
            rows.remove(first);
        }
        for (int i = first; i < rows.size(); i++) {
            rows.get(i).depth++;
        }
        rows.add(first, new PhaseDraft(0, name, PhaseUnit.WALL_TIME, seconds));
        while (!withoutParent.isEmpty() && withoutParent.get(withoutParent.size() - 1).firstRow() >= first) {
            withoutParent.remove(withoutParent.size() - 1);
        }
        withoutParent.add(new Mark(name, first, level, seconds));
        rowsPlaced = rows.size();
    }

    private int firstChild(List<PhaseDraft> rows, String name, int level, double seconds) {
        for (int i = starts.size() - 1; i >= 0; i--) {
            if (starts.get(i).name().equals(name)) {
                int first = starts.get(i).firstRow();
                starts.subList(i, starts.size()).clear();
                return first;
            }
        }
        // No start line. Its children are the phases just before it that are logged in more detail and fit inside it.
        int first = name.endsWith(" Processing") ? rowsPlaced : rows.size();
        double room = seconds;
        for (int i = withoutParent.size() - 1; i >= 0; i--) {
            Mark earlier = withoutParent.get(i);
            room -= earlier.seconds();
            boolean finer = earlier.level() > level
                    || (name.contains("Class Unloading") && PARTS_OF_CLASS_UNLOADING.contains(earlier.name()));
            if (!finer || room < 0) {
                break;
            }
            first = earlier.firstRow();
        }
        return first;
    }

    /** A name is words only, apart from the number in "Phase 2: ". Negative if the line starts with anything else. */
    private static int endOfName(Line line) {
        int from = line.position();
        if (line.peek() < 'A' || line.peek() > 'z') {
            return -1;
        }
        int at = line.matchesAt(from, PHASE) && line.byteAt(from + PHASE.length() + 1) == ':'
                ? from + PHASE.length() + 2
                : from;
        for (; at < line.end(); at++) {
            int character = line.byteAt(at);
            if (Line.isDigit(character) && line.byteAt(at - 1) == ' ') {
                return line.byteAt(at - 2) == ':' ? -1 : at;
            } else if (character == ',' || character == '=') {
                return -1;
            }
        }
        return line.byteAt(at - 1) == ':' ? -1 : at;
    }
}
