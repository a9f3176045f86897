package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads G1's remembered-set summaries, from JDK 7 on. Offer each line to {@link #read}, and {@link #take} the summary
 * once it {@link #isWhole is whole} or nothing more of it can come. Its label says when it was made.
 */
public final class RemsetSummary {
    private static final Token BEFORE = Token.of("Before GC RS summary");
    private static final Token AFTER = Token.of("After GC RS summary");
    private static final Token CUMULATIVE = Token.of("Cumulative RS summary");

    private static final Token[] BYTES_LIST = {
        Token.of("Total per region rem sets sizes"), Token.of("Total card set group memory usage")
    };
    private static final Token CARDS_LIST = Token.of("occupied cards");
    private static final Token[] CODE_ROOT_BYTES_LIST = {
        Token.of("Total heap region code root sets sizes"), Token.of("Total heap region rem set sizes")
    };
    private static final Token CODE_ROOTS_LIST = Token.of("code roots represented");
    private static final Token BY = Token.of(" by ");
    private static final Token REGIONS = Token.of(" regions");
    private static final Token LARGEST = Token.of("Region with largest rem set = ");
    private static final Token SIZE = Token.of("size = ");
    private static final Token OCCUPIED = Token.of("occupied = ");
    private static final Token LAST_LINE = Token.of("Region with largest amount of code roots");

    private static final Token PROCESSED = Token.of("Processed ");
    private static final Token CARDS = Token.of(" cards");
    private static final Token OF = Token.of("Of ");
    private static final Token BUFFERS = Token.of(" completed buffers");
    private static final Token MUTATOR = Token.of("mutator threads");
    private static final Token CONCURRENT = Token.of("conc");
    private static final Token DID = Token.of("Did ");
    private static final Token COARSENINGS = Token.of(" coarsenings");
    private static final Token RS_TIMES = Token.of("Concurrent RS threads times (s)");
    private static final Token REFINEMENT_TIMES = Token.of("Concurrent refinement threads times (s)");
    private static final Token CONTROL_THREAD = Token.of("Control ");
    private static final Token SAMPLING_SECONDS = Token.of("Concurrent sampling threads times (s)");
    private static final Token SAMPLING_MILLIS = Token.of("Sampling task time (ms)");

    private static final Token[] WITHOUT_FIGURES_TO_KEEP = {
        Token.of("Recent concurrent refinement statistics"),
        Token.of("Current rem set statistics"),
        Token.of("Current heap region remembered set statistics"),
        Token.of("Region with largest memory usage"),
        Token.of("Card Set Group with largest"),
        Token.of("Static structures"),
        Token.of("Collectionset Candidate Group"),
        Token.of("Free Pool"),
        Token.of("Node: "),
        Token.of("Array: "),
        Token.of("Bitmap: "),
        Token.of("Howl: ")
    };

    private @Nullable Sample<RemsetField> summary;
    private boolean whole;

    /** The rows of two lists look the same, so only the heading tells them apart. */
    private @Nullable Measure list;

    /** What a line of bare numbers holds, and how many of its unit make a second. */
    private @Nullable RemsetField times;

    private double timesPerSecond;
    /** From JDK 26, the time of the thread that controls refinement has a line before those of its workers. */
    private double earlierTimes;

    /** A number at the very end of a line, which is known not to be cut short only once another line follows. */
    private double largestCards = Double.NaN;

    /** Takes a summary's heading, or a line of the open summary. Otherwise leaves the cursor where it was. */
    public boolean read(Line line) {
        int from = line.position();
        line.skipSpaces();
        boolean read = (summary != null && !whole && readBody(line, summary)) || readHeading(line);
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    /** Whether a heading was read whose summary has not been taken. */
    public boolean isOpen() {
        return summary != null;
    }

    public boolean isWhole() {
        return summary != null && whole;
    }

    /** Ends the open summary. Null if there is none, or if it broke off before the end of its first list. */
    public @Nullable Sample<RemsetField> take() {
        Sample<RemsetField> taken = summary;
        summary = null;
        return taken != null && taken.has(RemsetField.OLD_BYTES) ? taken : null;
    }

    /** Gives a periodic summary to its pause, at the end that its label names. */
    public static void attach(Sample<RemsetField> summary, EventDraft pause) {
        if (summary.label().equals(RemsetField.BEFORE_GC)) {
            pause.attachAtStart(summary);
        } else {
            pause.attachAtEnd(summary);
        }
    }

    private boolean readHeading(Line line) {
        String label;
        if (line.skip(BEFORE)) {
            label = RemsetField.BEFORE_GC;
        } else if (line.skip(AFTER)) {
            label = RemsetField.AFTER_GC;
        } else if (line.skip(CUMULATIVE)) {
            label = RemsetField.CUMULATIVE;
        } else {
            return false;
        }
        summary = new Sample<>(RemsetField.class).label(label);
        whole = false;
        list = null;
        times = null;
        largestCards = Double.NaN;
        return true;
    }

    private boolean readBody(Line line, Sample<RemsetField> into) {
        if (!Double.isNaN(largestCards)) {
            into.set(RemsetField.LARGEST_REGION_CARDS, largestCards);
            largestCards = Double.NaN;
        }
        int from = line.position();
        boolean read = line.atDigit() ? readFigures(line, into) : readWords(line, into);
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    private boolean readFigures(Line line, Sample<RemsetField> into) {
        if (times != null) {
            return readTimes(line, into, times);
        }
        double amount = sizeOrCount(line);
        line.skipSpaces();
        if (line.skip(CARDS_LIST)) {
            list = Measure.OCCUPIED_CARDS;
        } else if (line.skip(CODE_ROOTS_LIST)) {
            list = Measure.CODE_ROOTS;
        } else if (line.peek() != '(' || !line.skipPast(BY)) {
            return false;
        } else if (line.skip(MUTATOR)) {
            into.set(RemsetField.MUTATOR_BUFFERS, amount);
        } else {
            // The count beside "concurrent RS threads" is that of all buffers, which is known already.
            return line.startsWith(CONCURRENT) || (list != null && readRegionRow(line, into, list, amount));
        }
        return true;
    }

    private boolean readTimes(Line line, Sample<RemsetField> into, RemsetField field) {
        times = null;
        double total = earlierTimes;
        for (double time = line.decimal(); !Double.isNaN(time); time = line.decimal()) {
            total += time;
            line.skipSpaces();
        }
        if (line.atEnd()) {
            into.set(field, total / timesPerSecond);
        }
        return line.atEnd();
    }

    /** The end of "20960B ( 11.3%) by 7 Young regions" or, from JDK 21 on, "672 (  1.6%) by 1 (24) Old regions". */
    private static boolean readRegionRow(Line line, Sample<RemsetField> into, Measure measure, double amount) {
        double tracked = line.integer();
        double all = tracked;
        line.skipSpaces();
        if (line.skip('(')) {
            all = line.integer();
            line.skip(')');
        }
        int nameEnd = line.indexOf(REGIONS);
        RegionType type = nameEnd < 0 ? null : typeNamed(line.name(line.position(), nameEnd));
        if (type == null) {
            return false;
        }
        into.set(RemsetField.of(type, measure), amount);
        if (measure == Measure.BYTES) {
            // Every young region is tracked, and JDK 25 counts their shared card set as one more in the total.
            into.set(RemsetField.of(type, Measure.REGIONS), type == RegionType.YOUNG ? tracked : all);
        }
        return true;
    }

    private static @Nullable RegionType typeNamed(String name) {
        return switch (name) {
            case "Young" -> RegionType.YOUNG;
            case "Humongous", "Humonguous" -> RegionType.HUMONGOUS;
            case "Free" -> RegionType.FREE;
            case "Old" -> RegionType.OLD;
            case "Archive" -> RegionType.ARCHIVE;
            default -> null;
        };
    }

    private boolean readWords(Line line, Sample<RemsetField> into) {
        if (line.atEnd()) {
            return false;
        } else if (times == RemsetField.REFINEMENT_SECONDS && line.skip(CONTROL_THREAD)) {
            line.skipSpaces();
            earlierTimes = line.decimal();
            return earlierTimes >= 0;
        }
        times = null;
        if (line.startsWithAny(BYTES_LIST)) {
            list = Measure.BYTES;
        } else if (line.startsWithAny(CODE_ROOT_BYTES_LIST)) {
            list = Measure.CODE_ROOT_BYTES;
        } else if (line.skip(LARGEST)) {
            readLargest(line, into);
        } else if (line.skip(LAST_LINE)) {
            whole = true;
        } else if (line.skip(RS_TIMES) || line.skip(REFINEMENT_TIMES)) {
            expectTimes(RemsetField.REFINEMENT_SECONDS, 1);
        } else if (line.skip(SAMPLING_SECONDS)) {
            expectTimes(RemsetField.SAMPLING_SECONDS, 1);
        } else if (line.skip(SAMPLING_MILLIS)) {
            expectTimes(RemsetField.SAMPLING_SECONDS, 1e3);
        } else if (line.skip(PROCESSED)) {
            return readCount(line, CARDS, into, RemsetField.REFINED_CARDS);
        } else if (line.skip(OF)) {
            return readCount(line, BUFFERS, into, RemsetField.REFINED_BUFFERS);
        } else if (line.skip(DID)) {
            return readCount(line, COARSENINGS, into, RemsetField.COARSENINGS);
        } else {
            return line.startsWithAny(WITHOUT_FIGURES_TO_KEEP);
        }
        return true;
    }

    private void expectTimes(RemsetField field, double perSecond) {
        times = field;
        timesPerSecond = perSecond;
        earlierTimes = 0;
    }

    private static boolean readCount(Line line, Token noun, Sample<RemsetField> into, RemsetField field) {
        double count = line.integer();
        boolean read = line.skip(noun);
        if (read) {
            into.set(field, count);
        }
        return read;
    }

    /** Up to JDK 17 the number of cards goes through the formatter for bytes, so "411B" is 411 cards. */
    private void readLargest(Line line, Sample<RemsetField> into) {
        double index = line.integer();
        double bytes = line.skipPast(SIZE) ? sizeOrCount(line) : Double.NaN;
        if (line.skipPast(OCCUPIED)) {
            into.set(RemsetField.LARGEST_REGION_INDEX, index).set(RemsetField.LARGEST_REGION_BYTES, bytes);
            largestCards = sizeOrCount(line);
        }
    }

    private static double sizeOrCount(Line line) {
        double size = line.size();
        return Double.isNaN(size) ? line.integer() : size;
    }
}
