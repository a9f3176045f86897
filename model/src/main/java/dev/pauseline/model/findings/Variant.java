package dev.pauseline.model.findings;

/** A form of a trouble that has causes or effects of its own. */
public enum Variant implements FindingKind {
    /** The trouble has only one form, or this is none of those below. */
    PLAIN,
    OUT_OF_HEAP,
    OUT_OF_METASPACE,
    LIVE_DATA_FULL,
    LIVE_DATA_RISING,
    HUMONGOUS_FILLING,
    HUMONGOUS_TRIGGERING;

    @Override
    public boolean matches(Finding finding) {
        return finding.variant() == this;
    }
}
