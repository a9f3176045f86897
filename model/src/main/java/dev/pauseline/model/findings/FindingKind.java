package dev.pauseline.model.findings;

/** A trouble, or one variant of it. */
public sealed interface FindingKind permits Trouble, Variant {
    boolean matches(Finding finding);
}
