package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.sources.FlightSettings;
import dev.pauseline.parsers.live.sources.RecordingOptions;

/**
 * Whether an attached JVM's allocations are being sampled.
 *
 * @param sentence what is sampled, or why not; empty while it is off
 */
public record Sampling(State state, String sentence) {
    public enum State {
        OFF,
        ON,
        UNAVAILABLE
    }

    static final Sampling OFF = new Sampling(State.OFF, "");

    /** For a JVM whose disk cannot be checked. */
    public static final String REMOTE_RISK =
            "JFR ends a JVM whose disk is full, and Pauseline cannot see the disk of a remote one.";

    /** To be shown before it is switched on. */
    public static String cost(int jdk) {
        return "JFR takes about 1 s of CPU to start, may pause the JVM once for up to 0.1 s, and keeps up to 55 MB of memory until the JVM exits. "
                + (jdk >= FlightSettings.FIRST_JDK_WITH_THROTTLE
                        ? "It then samples up to 300 allocations a second, at little cost."
                        : "Before JDK 16 it can then take up to 10% of a thread that allocates gigabytes a second.");
    }

    /** @param obstacle a clause; empty if there is none */
    static Sampling of(Entry.Description jvm, RecordingOptions options, String obstacle) {
        if (!options.allocations()) {
            return OFF;
        } else if (!obstacle.isEmpty()) {
            return new Sampling(State.UNAVAILABLE, "Allocations are not sampled, because " + obstacle + ".");
        }
        return new Sampling(
                State.ON,
                FlightSettings.samplesOldObjects(jvm)
                        ? "Sampling allocations and old objects through JFR."
                        : "Sampling allocations through JFR, but no old objects, which this collector does not sample well.");
    }
}
