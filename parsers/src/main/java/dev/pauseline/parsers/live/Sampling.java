package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.sources.FlightSettings;
import dev.pauseline.parsers.live.sources.TemporaryRecording;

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

    static final String LIMITS =
            "The JVM keeps at most " + TemporaryRecording.MAX_MEGABYTES + " MB of it on disk, and stops it "
                    + TemporaryRecording.LEASE.toMinutes() + " minutes after it last heard from Pauseline.";

    /** To be shown before it is switched on. */
    public static String cost(int jdk) {
        return "JFR takes about 1 s of CPU to start, may pause the JVM once for up to 0.1 s, and keeps up to 55 MB of memory until the JVM exits. "
                + (jdk >= FlightSettings.FIRST_JDK_WITH_THROTTLE
                        ? "It then samples up to 300 allocations a second, at little cost. "
                        : "Before JDK 16 it can then take up to 10% of a thread that allocates gigabytes a second. ")
                + LIMITS;
    }

    static Sampling on(Entry.Description jvm) {
        return new Sampling(
                State.ON,
                FlightSettings.samplesOldObjects(jvm)
                        ? "Sampling allocations and old objects through JFR."
                        : "Sampling allocations through JFR, but no old objects, which this collector does not sample well.");
    }

    static Sampling unavailable(String reason) {
        return new Sampling(State.UNAVAILABLE, "Allocations are not sampled, because " + reason + ".");
    }
}
