package dev.pauseline.app.product;

import java.util.Objects;

/** Which release this is. */
public final class Version {
    private Version() {}

    /** From the jar's manifest, so unknown when running from loose classes. */
    public static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");
    }
}
