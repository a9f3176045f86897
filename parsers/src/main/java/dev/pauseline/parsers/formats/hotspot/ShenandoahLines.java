package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads what Shenandoah says between its pauses and phases. Each method expects the cursor at the line's first word,
 * and leaves it there if the line is another's.
 */
public final class ShenandoahLines {
    private static final Token TRIGGER = Token.of("Trigger");
    private static final Token COLON = Token.of(": ");

    private static final String REQUEST = "GC request (";

    private static final Token FREE = Token.of("Free: ");
    private static final Token REGULAR = Token.of(" regular, ");
    private static final Token MAX_HUMONGOUS = Token.of("Max humongous: ");
    private static final Token FRAG = Token.of("Frag: ");
    private static final Token EXTERNAL = Token.of(" external, ");
    private static final Token EXTERNAL_FRAG = Token.of("External frag: ");
    private static final Token INTERNAL_FRAG = Token.of("Internal frag: ");
    private static final Token MUTATOR_FREE = Token.of("Mutator Free: ");
    private static final Token RESERVE = Token.of("Reserve: ");
    private static final Token OPEN = Token.of(" (");
    private static final Token REGIONS = Token.of(" regions");

    private static final Token COLLECTABLE = Token.of("Collectable Garbage: ");
    private static final Token IMMEDIATE = Token.of("Immediate: ");
    private static final Token IMMEDIATE_GARBAGE = Token.of("Immediate Garbage: ");
    private static final Token CSET = Token.of("CSet: ");
    private static final Token CSET_FOLLOWS = Token.of(" CSet, ");
    private static final Token CSET_REGIONS = Token.of(" CSet regions");
    private static final Token AFTER_SHARE = Token.of("), ");
    private static final Token USED_CSET = Token.of("Pacer for Evacuation. Used CSet: ");
    private static final Token TARGETS = Token.of("Evacuation Targets: YOUNG: ");
    private static final Token PROMOTE = Token.of("PROMOTE: ");
    private static final Token OLD = Token.of("OLD: ");
    private static final Token TOTAL = Token.of("TOTAL: ");
    private static final Token IN_PLACE = Token.of("Planning to promote in place ");
    private static final Token HUMONGOUS_AND = Token.of(" humongous regions and ");
    private static final Token REGULAR_REGIONS = Token.of(" regular regions");

    private static final Token[] COMMENTARY = {
        Token.of("Pacer for "),
        Token.of("Adaptive CSet Selection"),
        Token.of("At start of update refs"),
        Token.of("Free headroom"),
        Token.of("Evacuation Reserve"),
        Token.of("Failed to allocate"),
        Token.of("Cancelling GC"),
        Token.of("Cancelling concurrent GC"),
        Token.of("Good progress"),
        Token.of("Bad progress"),
        Token.of("Uncommitted "),
        Token.of("Heuristics ergonomically"),
        Token.of("Min heap equals"),
        Token.of("Consider -XX:"),
        Token.of("Soft Max Heap Size")
    };

    private ShenandoahLines() {}

    /**
     * Why a cycle began, without the figures that would make each cause unique: "Trigger: Free (5525K) is below minimum
     * threshold (6553K)" gives "Free is below minimum threshold". Causes that all collectors have, such as
     * "System.gc()", are worded as the others do. Null for any other line.
     */
    public static @Nullable String trigger(Line line) {
        if (!line.startsWith(TRIGGER) || !line.skipPast(COLON)) {
            return null;
        }
        String text = line.rest();
        int request = text.indexOf(REQUEST);
        if (request >= 0 && text.strip().endsWith(")")) {
            return text.substring(request + REQUEST.length(), text.lastIndexOf(')'));
        } else if (text.startsWith("Handle Allocation Failure")) {
            return "Allocation Failure";
        }
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < text.length() && !Line.isDigit(text.charAt(i)) && text.charAt(i) != ','; i++) {
            int close = text.startsWith(" (", i) ? text.indexOf(')', i) : -1;
            if (close > 0 && holdsDigit(text.substring(i, close))) {
                i = close;
            } else {
                words.append(text.charAt(i));
            }
        }
        return words.toString().strip();
    }

    /** The state of the free set, in the wording of any release. Null for any other line. */
    public static @Nullable Sample<FreeSpaceField> freeSet(Line line) {
        int from = line.position();
        double free = line.skip(FREE) ? line.size() : Double.NaN;
        Sample<FreeSpaceField> sample = null;
        if (!Double.isNaN(free) && (line.contains(FRAG) || line.contains(EXTERNAL_FRAG))) {
            sample = new Sample<>(FreeSpaceField.class).set(FreeSpaceField.FREE_BYTES, free);
            if (line.skip(OPEN)) {
                sample.set(FreeSpaceField.FREE_BLOCKS, countOf(line, REGIONS))
                        .set(FreeSpaceField.LARGEST_BLOCK_BYTES, line.sizeAfter(MAX_HUMONGOUS))
                        .set(FreeSpaceField.FRAGMENTATION, shareAfter(line, EXTERNAL_FRAG))
                        .set(FreeSpaceField.INTERNAL_FRAGMENTATION, shareAfter(line, INTERNAL_FRAG));
            } else {
                sample.set(FreeSpaceField.LARGEST_BLOCK_BYTES, line.sizeAfter(REGULAR))
                        .set(FreeSpaceField.FRAGMENTATION, shareAfter(line, FRAG))
                        .set(FreeSpaceField.INTERNAL_FRAGMENTATION, shareAfter(line, EXTERNAL));
                double regions = line.skipPast(MUTATOR_FREE) ? line.integer() : Double.NaN;
                sample.set(FreeSpaceField.FREE_BLOCKS, line.atEnd() ? Double.NaN : regions)
                        .set(FreeSpaceField.RESERVE_BYTES, line.sizeAfter(RESERVE));
            }
        } else {
            line.moveTo(from);
        }
        return sample;
    }

    private static boolean isPlan(Line line) {
        return line.startsWith(COLLECTABLE)
                || line.startsWith(IMMEDIATE_GARBAGE)
                || line.startsWith(USED_CSET)
                || line.startsWith(TARGETS)
                || line.startsWith(IN_PLACE);
    }

    /** Adds a line about the chosen collection set to the pause that chose it. */
    public static boolean readPlan(Line line, EventDraft pause) {
        if (!isPlan(line)) {
            return false;
        }
        Sample<EvacuationPlanField> plan = pause.sample(EvacuationPlanField.class);
        if (line.skip(COLLECTABLE)) {
            readGarbage(line, plan);
        } else if (line.skip(IMMEDIATE_GARBAGE)) {
            plan.set(EvacuationPlanField.IMMEDIATE_BYTES, line.size())
                    .set(EvacuationPlanField.IMMEDIATE_REGIONS, regionsAfterShare(line));
        } else if (line.skip(USED_CSET)) {
            plan.set(EvacuationPlanField.COLLECTION_SET_USED_BYTES, line.size());
        } else if (line.skip(TARGETS)) {
            plan.set(EvacuationPlanField.YOUNG_BYTES_TO_COPY, line.size())
                    .set(EvacuationPlanField.PROMOTED_BYTES_TO_COPY, line.sizeAfter(PROMOTE))
                    .set(EvacuationPlanField.OLD_BYTES_TO_COPY, line.sizeAfter(OLD))
                    .set(EvacuationPlanField.COLLECTION_SET_LIVE_BYTES, line.sizeAfter(TOTAL));
        } else if (line.skip(IN_PLACE)) {
            plan.set(EvacuationPlanField.HUMONGOUS_REGIONS_PROMOTED_IN_PLACE, countOf(line, HUMONGOUS_AND))
                    .set(EvacuationPlanField.REGULAR_REGIONS_PROMOTED_IN_PLACE, countOf(line, REGULAR_REGIONS));
        }
        return true;
    }

    /** Whether the line explains a decision and holds nothing that a timeline keeps. Ask {@link #readPlan} first. */
    public static boolean isCommentary(Line line) {
        return line.startsWithAny(COMMENTARY);
    }

    private static void readGarbage(Line line, Sample<EvacuationPlanField> plan) {
        if (line.skipPast(IMMEDIATE)) {
            plan.set(EvacuationPlanField.IMMEDIATE_BYTES, line.size())
                    .set(EvacuationPlanField.IMMEDIATE_REGIONS, regionsAfterShare(line))
                    .set(EvacuationPlanField.COLLECTION_SET_GARBAGE_BYTES, line.sizeAfter(CSET))
                    .set(EvacuationPlanField.COLLECTION_SET_REGIONS, regionsAfterShare(line));
            return;
        }
        // Before JDK 15: "Collectable Garbage: 20M (59% of total), 4M CSet, 6 CSet regions", where CSet is live data.
        plan.set(EvacuationPlanField.COLLECTION_SET_GARBAGE_BYTES, line.size());
        double live = line.sizeAfter(AFTER_SHARE);
        if (line.skip(CSET_FOLLOWS)) {
            plan.set(EvacuationPlanField.COLLECTION_SET_LIVE_BYTES, live)
                    .set(EvacuationPlanField.COLLECTION_SET_REGIONS, countOf(line, CSET_REGIONS));
        }
    }

    private static double regionsAfterShare(Line line) {
        return line.skipPast(AFTER_SHARE) ? countOf(line, REGIONS) : Double.NaN;
    }

    private static double countOf(Line line, Token noun) {
        double count = line.integer();
        return line.skip(noun) ? count : Double.NaN;
    }

    private static double shareAfter(Line line, Token label) {
        double percent = line.skipPast(label) ? line.integer() : Double.NaN;
        return line.skip('%') ? percent / 100 : Double.NaN;
    }

    private static boolean holdsDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Line.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
