package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** A part of memory, by its name inside a pause's brackets and its name in a printout of the heap. */
enum Generation {
    PS_YOUNG("PSYoungGen", "PSYoungGen", Space.YOUNG, Collector.PARALLEL),
    PAR_NEW("ParNew", "par new generation", Space.YOUNG, Collector.CMS),
    DEF_NEW("DefNew", "def new generation", Space.YOUNG, Collector.SERIAL),
    METASPACE("Metaspace", "Metaspace", Space.METASPACE, null),
    PAR_OLD("ParOldGen", "ParOldGen", Space.OLD, Collector.PARALLEL),
    PS_OLD("PSOldGen", "PSOldGen", Space.OLD, Collector.PARALLEL),
    TENURED("Tenured", "tenured generation", Space.OLD, Collector.SERIAL),
    // Before CMS, whose name begins this one's.
    CMS_PERM("CMS Perm", "concurrent-mark-sweep perm gen", Space.METASPACE, Collector.CMS),
    CMS("CMS", "concurrent mark-sweep generation", Space.OLD, Collector.CMS),
    PS_PERM("PSPermGen", "PSPermGen", Space.METASPACE, Collector.PARALLEL),
    PERM("Perm", "compacting perm gen", Space.METASPACE, null);

    /** JDK 6 and 7 put this before "ParNew" and "CMS" under UseAdaptiveSizePolicy. */
    static final Token ADAPTIVE = Token.of("AS");

    private static final Generation[] ALL = values();

    final Space space;
    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A token never changes.
    private final Token inPause;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Token inPrintout;

    private final @Nullable Collector collector;

    Generation(String inPause, String inPrintout, Space space, @Nullable Collector collector) {
        this.label = inPause;
        this.inPause = Token.of(inPause);
        this.inPrintout = Token.of(inPrintout + " ");
        this.space = space;
        this.collector = collector;
    }

    /** Moves past the name at the cursor. */
    static @Nullable Generation readInPause(Line line) {
        int from = line.position();
        line.skip(ADAPTIVE);
        for (Generation generation : ALL) {
            if (line.skip(generation.inPause)) {
                return generation;
            }
        }
        line.moveTo(from);
        return null;
    }

    /** Moves past the name at the cursor. */
    static @Nullable Generation readInPrintout(Line line) {
        for (Generation generation : ALL) {
            if (line.skip(generation.inPrintout)) {
                return generation;
            }
        }
        return null;
    }

    /** ParNew and DefNew each work with either old generation, so they count only until that one is seen. */
    void describe(JvmBuilder jvm) {
        if (collector != null && (space != Space.YOUNG || this == PS_YOUNG || jvm.collector() == null)) {
            jvm.inferCollector(collector);
        }
        if (space == Space.METASPACE) {
            jvm.inferJdk(this == METASPACE ? JdkRange.exactly(8) : JdkRange.atMost(7));
        }
    }
}
