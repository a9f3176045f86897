package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.live.guarding.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A JVM's flight recorder. Whatever goes wrong with a call is put down to JFR, not to the way into the JVM. */
interface FlightRecorder {
    int MAX_MEGABYTES = 32;
    Duration KEPT = Duration.ofMinutes(2);

    /** A recording outlives its connection. This is how long it runs on without us. */
    Duration LEASE = Duration.ofMinutes(5);

    /**
     * One of the JVM's running recordings.
     *
     * @param countsObjects whether it has the JVM collect and count its whole heap at each new chunk
     */
    record Running(long id, Kind kind, boolean countsObjects) {}

    enum Kind {
        OWN_ON_DISK,
        OWN_IN_MEMORY,
        OWN_MAYBE_IN_MEMORY,
        PAUSELINES
    }

    interface Download {
        void read(InputStream in) throws IOException;
    }

    /** Asking does not start JFR. */
    List<Running> running() throws Unavailable;

    /** Gives the id of the new recording. */
    long start(Map<String, String> settings, boolean onDisk) throws Unavailable;

    /** Extends the lease of the latest recording. False if only a successor can go on in its place. */
    boolean renew();

    /** Hands over at least what has been recorded since the last download. */
    void download(long id, Download download) throws Unavailable;

    /** It deletes the recording's files, and does nothing if the recording is gone. */
    void close(long id) throws Unavailable;

    /** Closes the recordings of Pauselines that were killed. */
    void removeLeftovers() throws InterruptedException;

    /** Deletes what was kept for the recordings, once we have none. */
    default void release() {}

    static Unavailable failed(String reason) {
        return new Unavailable("its flight recording failed (" + reason + ")");
    }
}
