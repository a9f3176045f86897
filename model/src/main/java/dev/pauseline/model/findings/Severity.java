package dev.pauseline.model.findings;

import java.util.Locale;

/** How much harm a finding does, worst first. */
public enum Severity {
    CRITICAL("Critical"),
    WARNING("Warning"),
    /** Worth knowing, but the application hardly felt it. */
    NOTE("Mild");

    private final String label;

    Severity(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The name in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
