package dev.pauseline.model.diagnosis;

import dev.pauseline.model.findings.Finding;
import java.util.List;

/** What is known to cause what. */
public final class Chains {
    /** What it takes for a link to hold in a run. */
    public enum Test {
        /** The effect's worst pause is one of the cause's. If it has none, those make up a third of its time paused. */
        SAME_PAUSES,
        /** The cause occurred at the time of the effect. */
        SAME_TIME
    }

    /**
     * One row of the table. A finding is named by its id, and where it matters by its variant: "out-of-memory:heap".
     *
     * @param certain false where the log cannot prove the link, so that the story says "probably"
     */
    public record Link(String cause, Test test, boolean certain, List<String> effects) {}

    private static final String SLOW = "pause-goal-missed time-paused";
    private static final String SHORT_OF_HEAP =
            "out-of-memory:heap full-gc evacuation-failure collector-outrun late-marking promotion-headroom premature-promotion poor-mixed-collections";

    /** Deeper causes come first, and an effect goes to the first that holds. */
    public static final List<Link> LINKS = List.of(
            surely("fragmentation", Test.SAME_PAUSES, "full-gc " + SLOW),
            surely("humongous-pressure:filling", Test.SAME_TIME, "live-set-growth:full " + SHORT_OF_HEAP),
            probably("humongous-pressure:filling", Test.SAME_TIME, "frequent-young-collections time-paused"),
            surely("live-set-growth:full", Test.SAME_TIME, "humongous-pressure:triggering " + SHORT_OF_HEAP),
            probably("live-set-growth:full", Test.SAME_TIME, "frequent-young-collections time-paused"),
            probably("live-set-growth:rising", Test.SAME_TIME, SHORT_OF_HEAP),
            surely("metaspace-pressure", Test.SAME_TIME, "out-of-memory:metaspace"),
            surely("metaspace-pressure", Test.SAME_PAUSES, SLOW),
            surely("explicit-gc", Test.SAME_PAUSES, SLOW),
            surely("code-cache", Test.SAME_PAUSES, SLOW),
            surely("periodic-gc", Test.SAME_PAUSES, SLOW),
            probably("gc-locker", Test.SAME_TIME, "out-of-memory:heap"),
            probably("humongous-pressure:triggering", Test.SAME_TIME, "late-marking evacuation-failure full-gc"),
            probably("frequent-young-collections", Test.SAME_TIME, "premature-promotion"),
            probably(
                    "premature-promotion",
                    Test.SAME_TIME,
                    "late-marking promotion-headroom evacuation-failure full-gc"),
            surely("late-marking", Test.SAME_PAUSES, "full-gc " + SLOW),
            probably("late-marking", Test.SAME_TIME, "promotion-headroom evacuation-failure full-gc"),
            surely("promotion-headroom", Test.SAME_TIME, "full-gc"),
            probably("evacuation-failure", Test.SAME_TIME, "full-gc"),
            surely("evacuation-failure", Test.SAME_PAUSES, SLOW),
            surely("collector-outrun", Test.SAME_PAUSES, "full-gc " + SLOW),
            probably("collector-outrun", Test.SAME_TIME, "out-of-memory:heap"),
            surely("full-gc", Test.SAME_PAUSES, SLOW),
            surely("remset-cost", Test.SAME_PAUSES, "poor-mixed-collections " + SLOW),
            probably("slow-references", Test.SAME_PAUSES, SLOW),
            probably("kernel-time", Test.SAME_PAUSES, "starved-gc-threads " + SLOW),
            probably("starved-gc-threads", Test.SAME_PAUSES, SLOW),
            surely("poor-mixed-collections", Test.SAME_PAUSES, SLOW),
            surely("frequent-young-collections", Test.SAME_PAUSES, "time-paused"),
            surely("pause-goal-missed", Test.SAME_PAUSES, "time-paused"));

    private Chains() {}

    private static Link surely(String cause, Test test, String effects) {
        return new Link(cause, test, true, List.of(effects.split(" ", -1)));
    }

    private static Link probably(String cause, Test test, String effects) {
        return new Link(cause, test, false, List.of(effects.split(" ", -1)));
    }

    static boolean names(String name, Finding finding) {
        return name.equals(finding.id()) || name.equals(finding.id() + ":" + finding.variant());
    }

    /** The row in which a finding is first a cause; past the last row if it causes nothing. */
    static int depth(Finding finding) {
        int row = 0;
        while (row < LINKS.size() && !names(LINKS.get(row).cause(), finding)) {
            row++;
        }
        return row;
    }
}
