package dev.pauseline.model.findings;

/** What a rule makes of a run: a {@link Finding}, or one of these. */
public sealed interface Verdict permits Finding, Verdict.Clear, Verdict.Lacking {
    enum Clear implements Verdict {
        PASSED,
        /** The collector or the JDK cannot have this problem. */
        NOT_APPLICABLE
    }

    /** The source lacks the data, which {@code needs} names as a phrase. */
    record Lacking(String needs) implements Verdict {}
}
