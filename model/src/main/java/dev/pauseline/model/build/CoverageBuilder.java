package dev.pauseline.model.build;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.source.RuntimeFamily;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Gathers what a reader says of its source. Unless it says otherwise, that is each pause of a HotSpot JVM. */
public final class CoverageBuilder {
    /** Either end of a log can cut a pause in two. */
    private static final int PAUSES_LOST_TO_CUTS = 2;

    private static final int FIRST_JDK_WITHOUT_PACER = 26;

    private final Set<Coverage.Caveat> caveats = EnumSet.noneOf(Coverage.Caveat.class);
    private RuntimeFamily runtime = RuntimeFamily.HOTSPOT;
    private Coverage.Pauses pauses = Coverage.Pauses.EACH;
    private transient int lostPauses;
    private boolean stallsShown;
    private boolean farewellExpected;
    private boolean farewellPrinted;
    private boolean livesOn;

    public void runtime(RuntimeFamily family) {
        runtime = family;
    }

    public void pauses(Coverage.Pauses detail) {
        pauses = detail;
    }

    public void caveat(Coverage.Caveat caveat, boolean applies) {
        if (applies) {
            caveats.add(caveat);
        } else {
            caveats.remove(caveat);
        }
    }

    /** Says that the source shows any stalls or pacing that there were. */
    public void showsStalls() {
        stallsShown = true;
    }

    /** Says that this logging prints a farewell when the JVM exits. */
    public void expectFarewell() {
        farewellExpected = true;
    }

    /** Says that the JVM printed its farewell, or takes that back because it went on collecting. */
    public void farewell(boolean printed) {
        farewellPrinted = printed;
    }

    /** Without its pacer, Shenandoah holds a thread up only when an allocation fails, which ends in one of its long pauses. */
    void jvm(Jvm jvm, Events allPauses) {
        boolean unpaced = jvm.uses(Collector.SHENANDOAH)
                && (jvm.jdk()
                                .filter(known -> known.oldest() >= FIRST_JDK_WITHOUT_PACER)
                                .isPresent()
                        || jvm.flag("ShenandoahPacing").filter("false"::equals).isPresent());
        boolean neverStalled = unpaced
                && !allPauses.isEmpty()
                && allPauses.types().stream()
                        .noneMatch(type -> type.kind() == EventKind.DEGENERATED || type.kind() == EventKind.FULL);
        caveat(Coverage.Caveat.STALLS_OMITTED, jvm.stallsThreads() && !stallsShown && !neverStalled);
    }

    /** Says whether the JVM outlived its source, as it does when we detach. It then owes no farewell. */
    public void livesOn(boolean alive) {
        livesOn = alive;
    }

    /** A pause began, but its length never came. */
    void lostPause() {
        lostPauses++;
    }

    void forgetLostPauses() {
        lostPauses = 0;
    }

    void addLostPauses(CoverageBuilder other) {
        lostPauses += other.lostPauses;
    }

    /**
     * @param anyPause whether a whole pause was read
     * @param signsOfPauses whether something else was read that does not come without pauses
     */
    Coverage build(boolean anyPause, boolean signsOfPauses, List<TimeRange> gaps) {
        boolean hidden =
                pauses == Coverage.Pauses.EACH && !anyPause && (signsOfPauses || lostPauses > PAUSES_LOST_TO_CUTS);
        Coverage.Farewell unprinted =
                farewellExpected && !livesOn ? Coverage.Farewell.MISSING : Coverage.Farewell.UNKNOWN;
        return new Coverage(
                runtime,
                hidden ? Coverage.Pauses.NONE : pauses,
                Set.copyOf(caveats),
                gaps,
                farewellPrinted ? Coverage.Farewell.PRINTED : unprinted);
    }
}
