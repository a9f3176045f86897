package dev.pauseline.model.diagnosis;

import java.util.Locale;

/** What a run comes to, in one word. The worst comes first. */
public enum Health {
    CRITICAL,
    WARNING,
    /** No incident, but there is a {@link Doubt}. */
    UNKNOWN,
    HEALTHY;

    /** The name in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
