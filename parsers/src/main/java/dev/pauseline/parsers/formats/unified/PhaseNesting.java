package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.phases.PhaseUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rebuilds a pause's tree from phases that are printed as they end: after their children, and with no indentation. */
final class PhaseNesting {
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

    void reset() {
        starts.clear();
        withoutParent.clear();
        rowsPlaced = 0;
    }

    void start(List<PhaseDraft> rows, String name) {
        if (starts.size() == MAX_OPEN) {
            starts.remove(0);
        }
        starts.add(new Mark(name, rows.size(), 0, 0));
    }

    /** The level is higher for a line that is logged in more detail. */
    void end(List<PhaseDraft> rows, String name, int level, double seconds) {
        int first = Math.min(firstChild(rows, name, level, seconds), rows.size());
        // Reference processing prints a total of its own above its rows, just before the phase around it ends.
        if (first < rows.size() && rows.get(first).depth == 0 && name.endsWith(rows.get(first).name)) {
            rows.remove(first);
        }
        for (int i = first; i < rows.size(); i++) {
            rows.get(i).depth++;
        }
        rows.add(first, new PhaseDraft(0, name, PhaseUnit.WALL_TIME, seconds));
        while (!withoutParent.isEmpty()
                && withoutParent.get(withoutParent.size() - 1).firstRow() >= first) {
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
}
