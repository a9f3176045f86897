package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Downloads;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.guarding.FlightRoom;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import jdk.management.jfr.FlightRecorderMXBean;
import org.jspecify.annotations.Nullable;

/** Our flight recording in one JVM, from starting it to closing it. */
public final class TemporaryRecording {
    public static final int MAX_MEGABYTES = 32;

    /** A recording outlives its connection. This is how long it runs on without us. */
    public static final Duration LEASE = Duration.ofMinutes(5);

    private static final Duration KEPT = Duration.ofMinutes(2);

    /** Each download ends a chunk, in a short safepoint and with some 100 KB of metadata. */
    private static final Duration BETWEEN_PAUSES = Duration.ofSeconds(2);

    private static final Duration BETWEEN_ALLOCATIONS = Duration.ofSeconds(4);

    /** It ends the chunks of the JVM's own recordings too, which then repeat their costlier events. */
    private static final Duration BESIDE_OTHERS = Duration.ofSeconds(10);

    private static final RecordingOptions NOTHING = new RecordingOptions(false, false);
    private static final long NONE = -1;

    private final Target target;
    private final Connection connection;
    private final FlightRecorder recorder;
    private final Entry.Description jvm;
    private final EntryQueue entries;
    private RecordingOptions wanted = NOTHING;
    private String problem = "";
    private @Nullable Downloads downloads;
    private volatile long id = NONE;
    private long startNanos;
    private long nextDownloadNanos;
    private long limitSeconds;
    private Instant downloadedUntil = Instant.EPOCH;

    public TemporaryRecording(Target target, Connection connection, Entry.Description jvm, EntryQueue entries) {
        this.target = target;
        this.connection = connection;
        this.jvm = jvm;
        this.entries = entries;
        recorder = new FlightRecorder(connection);
    }

    /** Whether the JVM may have it. For any thread. */
    public boolean isOn() {
        return id != NONE;
    }

    /** A clause that says why what is wanted is not recorded; empty if it is. */
    public String problem() {
        return problem;
    }

    public void removeLeftovers() throws InterruptedException {
        recorder.removeLeftovers();
    }

    /** What has failed is tried again only when the options change. */
    public void changeOptions(RecordingOptions options) throws IOException, InterruptedException {
        if (options.equals(wanted)) {
            return;
        }
        try {
            if (downloads != null && wanted.exactPauses() && options.exactPauses()) {
                // A new recording would leave the collections in between to JMX.
                download(downloads);
                wanted = options;
                recorder.run(bean -> bean.setRecordingSettings(id, FlightSettings.of(jvm, options)));
                downloads.keepStacksSince(options.allocations() ? uptime() : Double.POSITIVE_INFINITY);
                return;
            }
            stop();
            wanted = options;
            problem = "";
            if (!options.equals(NOTHING)) {
                start();
            }
        } catch (Unavailable e) {
            wanted = options;
            giveUp(e);
        }
    }

    private double uptime() throws IOException {
        return (double) connection.uptimeMillis() / 1e3;
    }

    private void start() throws IOException, InterruptedException, Unavailable {
        if (isOn()) {
            throw new Unavailable("its earlier flight recording could not be closed");
        }
        // Over JMX, JDK 17 would start one all the same.
        if ("false".equals(jvm.flags().get("FlightRecorder"))) {
            throw new Unavailable("it runs with -XX:-FlightRecorder");
        }
        Duration period = period(recorder.recordings());
        FlightRoom.check(target, connection, jvm, MAX_MEGABYTES);
        id = recorder.call(FlightRecorderMXBean::newRecording);
        limitSeconds = LEASE.toSeconds();
        recorder.run(bean -> {
            bean.setRecordingOptions(
                    id,
                    Map.of(
                            "name",
                            FlightRecorder.NAME,
                            "disk",
                            "true",
                            "dumpOnExit",
                            "false",
                            "maxSize",
                            Long.toString((long) MAX_MEGABYTES * Limits.MB),
                            "maxAge",
                            KEPT.toSeconds() + " s",
                            "duration",
                            limitSeconds + " s"));
            bean.setRecordingSettings(id, FlightSettings.of(jvm, wanted));
        });
        startNanos = System.nanoTime();
        recorder.run(bean -> bean.startRecording(id));
        double since = uptime();
        downloads = new Downloads(jvm, since, wanted.exactPauses(), entries::addRecorded);
        downloads.keepStacksSince(wanted.allocations() ? since : Double.POSITIVE_INFINITY);
        downloadedUntil = Instant.EPOCH;
        nextDownloadNanos = System.nanoTime() + period.toNanos();
        if (wanted.exactPauses()) {
            entries.beginRecordedPauses(since);
        }
    }

    private Duration period(List<FlightRecorder.Listed> recordings) throws Unavailable {
        List<FlightRecorder.Listed> others = recordings.stream()
                .filter(other -> other.running() && !other.isPauselines())
                .toList();
        if (others.stream().anyMatch(FlightRecorder.Listed::countsObjects)) {
            throw new Unavailable(
                    "one of its own recordings has heap statistics on, so each download would cause a full collection");
        }
        return !others.isEmpty() ? BESIDE_OTHERS : wanted.exactPauses() ? BETWEEN_PAUSES : BETWEEN_ALLOCATIONS;
    }

    /** To be called every second. */
    public void poll() {
        try {
            if (downloads != null) {
                renew();
                if (System.nanoTime() - nextDownloadNanos >= 0) {
                    download(downloads);
                }
            }
        } catch (Unavailable e) {
            giveUp(e);
        }
    }

    private void renew() {
        long limit = LEASE.toSeconds() + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
        try {
            if (limit > limitSeconds) {
                limitSeconds = limit;
                recorder.run(bean -> bean.setRecordingOptions(id, Map.of("duration", limit + " s")));
            }
        } catch (Unavailable stopped) {
            // The next download finds out why.
        }
    }

    /** A running recording cannot be read, but a stopped copy of it can. */
    private void download(Downloads into) throws Unavailable {
        List<FlightRecorder.Listed> recordings = recorder.recordings();
        if (recordings.stream().noneMatch(own -> own.id() == id && own.running())) {
            throw new Unavailable("its flight recording was stopped, by someone else or by its time limit");
        }
        Duration period = period(recordings);
        long copy = recorder.call(bean -> bean.cloneRecording(id, true));
        try {
            long stopMillis = recorder.recordings().stream()
                    .filter(listed -> listed.id() == copy)
                    .mapToLong(FlightRecorder.Listed::stopMillis)
                    .sum();
            recorder.download(copy, downloadedUntil, this::renew, into::read);
            // The time is cut to the millisecond. A chunk that comes twice all the same is left out by the reader.
            downloadedUntil = Instant.ofEpochMilli(stopMillis + 1);
        } finally {
            recorder.close(copy);
        }
        entries.settleRecordedPauses();
        nextDownloadNanos = System.nanoTime() + period.toNanos();
    }

    /** Takes what has been recorded, and closes the recording. */
    public void stop() {
        try {
            if (downloads != null) {
                download(downloads);
            }
        } catch (Unavailable e) {
            problem = e.reason();
        }
        close();
    }

    private void giveUp(Unavailable cause) {
        problem = cause.reason();
        close();
    }

    /** Closing deletes the recording's files in the JVM. */
    public void close() {
        if (downloads != null) {
            downloads.finish();
            downloads = null;
            entries.endRecordedPauses();
        }
        try {
            if (isOn() && recorder.recordings().stream().anyMatch(own -> own.id() == id)) {
                recorder.close(id);
            }
            id = NONE;
        } catch (Unavailable unreachable) {
            // It stays on, for recover() and for the message that the user gets.
        }
    }

    /** Cleans up after the connection has failed: through the Attach API, if the JVM is local and still runs. */
    public void recover() {
        if (isOn() && target instanceof Target.Local local) {
            try (AttachChannel fresh = AttachChannel.open(local, () -> {})) {
                id = fresh.command("JFR.stop", "name=" + id).isPresent() ? NONE : id;
            } catch (IOException | RuntimeException e) {
                id = LinuxProcess.isRunning(local.pid()) ? id : NONE;
            }
        }
    }
}
