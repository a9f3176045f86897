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
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.reaching.TargetClock;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Our flight recording in one JVM, from starting it to closing it. JFR ends a JVM whose disk is full, so the recording
 * stays in JFR's memory, and is written only for a download, right after a look at the disk. Beside another recording
 * it has to be on disk, since each would take the other's events out of that memory.
 */
public final class TemporaryRecording {
    /** Each download ends a chunk, in a short safepoint and with some 100 KB of metadata. */
    private static final Duration BETWEEN_PAUSES = Duration.ofSeconds(2);

    private static final Duration BETWEEN_ALLOCATIONS = Duration.ofSeconds(4);

    /** It ends the chunks of the JVM's own recordings too, which then repeat their costlier events. */
    private static final Duration BESIDE_OTHERS = Duration.ofSeconds(10);

    /** JFR has 10 MB, and drops its oldest buffers without a trace when nine tenths of them are in use. */
    private static final int FULL_MEMORY_BYTES = 7 * Limits.MB;

    private static final RecordingOptions NOTHING = new RecordingOptions(false, false);
    private static final long NONE = -1;

    private final Target target;
    private final DiagnosticCommands commands;
    private final FlightRecorder recorder;
    private final FlightRoom room;
    private final Entry.Description jvm;
    private final EntryQueue entries;

    private RecordingOptions wanted = NOTHING;
    private String problem = "";
    private boolean needsConsent;
    private @Nullable Downloads downloads;
    private volatile long id = NONE;
    private boolean onDisk;
    private long nextDownloadNanos;
    private double downloadedUntil;

    public static TemporaryRecording overJmx(
            Target target, Connection connection, Entry.Description jvm, EntryQueue entries) {
        return new TemporaryRecording(target, connection, new JmxFlightRecorder(connection), jvm, entries);
    }

    public static TemporaryRecording byCommands(
            Target.Local target, DiagnosticCommands commands, Entry.Description jvm, EntryQueue entries) {
        return new TemporaryRecording(
                target, commands, new CommandFlightRecorder(commands, target.pid(), jvm), jvm, entries);
    }

    TemporaryRecording(
            Target target,
            DiagnosticCommands commands,
            FlightRecorder recorder,
            Entry.Description jvm,
            EntryQueue entries) {
        this.target = target;
        this.commands = commands;
        this.recorder = recorder;
        this.jvm = jvm;
        this.entries = entries;
        room = new FlightRoom(target, commands);
    }

    /** Whether the JVM may have it. For any thread. */
    public boolean isOn() {
        return id != NONE;
    }

    /** A clause that says why what is wanted is not recorded; empty if it is. */
    public String problem() {
        return problem;
    }

    /** Whether the problem is only that the user has not asked for JFR in a remote JVM. */
    public boolean needsConsent() {
        return needsConsent;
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
                // To stop first would leave the collections in between to JMX.
                download(downloads);
                wanted = options;
                handOver(downloads);
                downloads.keepStacksSince(
                        options.allocations() ? TargetClock.uptime(commands) : Double.POSITIVE_INFINITY);
                return;
            }
            stop();
            wanted = options;
            problem = "";
            needsConsent = false;
            if (options.exactPauses() || options.allocations()) {
                start();
            }
        } catch (Unavailable e) {
            wanted = options;
            giveUp(e);
        }
    }

    private void start() throws IOException, InterruptedException, Unavailable {
        if (isOn()) {
            throw new Unavailable("its earlier flight recording could not be closed");
        } else if ("false".equals(jvm.flags().get("FlightRecorder"))) {
            // Over JMX, JDK 17 would start one all the same.
            throw new Unavailable("it runs with -XX:-FlightRecorder");
        } else if (commands.command("VM.version").isEmpty()) {
            throw new Unavailable("this JMX user may not start a flight recording");
        }
        room.checkMemory(jvm);
        List<FlightRecorder.Running> others = checkedOthers();
        onDisk = !others.isEmpty();
        id = recorder.start(FlightSettings.of(jvm, wanted), onDisk);
        double since = TargetClock.uptime(commands);
        downloads = new Downloads(jvm, since, wanted.exactPauses(), entries::addRecorded);
        downloads.keepStacksSince(wanted.allocations() ? since : Double.POSITIVE_INFINITY);
        downloadedUntil = since;
        planDownload();
        if (wanted.exactPauses()) {
            entries.beginRecordedPauses(since);
        }
    }

    /** The JVM's other recordings, once it is sure that JFR may write for us now. */
    private List<FlightRecorder.Running> checkedOthers() throws IOException, Unavailable {
        List<FlightRecorder.Running> running = recorder.running();
        List<FlightRecorder.Running> others =
                running.stream().filter(each -> each.id() != id).toList();
        if (isOn() && others.size() == running.size()) {
            throw new Unavailable("its flight recording was stopped, by someone else or by its time limit");
        } else if (others.stream().anyMatch(FlightRecorder.Running::countsObjects)) {
            throw new Unavailable(
                    "one of its own recordings has heap statistics on, so each download would cause a full collection");
        } else if (others.stream().anyMatch(other -> other.kind() == FlightRecorder.Kind.OWN_IN_MEMORY)) {
            throw new Unavailable("one of its own recordings is kept in memory, and each download would empty it");
        } else if (others.stream().anyMatch(other -> other.kind() == FlightRecorder.Kind.OWN_MAYBE_IN_MEMORY)) {
            throw new Unavailable("one of its own recordings has no maxsize or maxage, so it may be kept in memory,"
                    + " where each download would empty it");
        } else if (target instanceof Target.Remote
                && !wanted.remoteJfr()
                && !wanted.allocations()
                && others.stream().noneMatch(other -> other.kind() == FlightRecorder.Kind.OWN_ON_DISK)) {
            needsConsent = true;
            throw new Unavailable("JFR ends a JVM whose disk is full, and a remote disk cannot be checked");
        }
        room.checkDisk();
        return others;
    }

    private void planDownload() {
        Duration period = onDisk ? BESIDE_OTHERS : wanted.exactPauses() ? BETWEEN_PAUSES : BETWEEN_ALLOCATIONS;
        nextDownloadNanos = System.nanoTime() + period.toNanos();
    }

    /** To be called every second. */
    public void poll() throws IOException, InterruptedException {
        if (downloads == null) {
            return;
        }
        try {
            boolean renewed = recorder.renew();
            if (System.nanoTime() - nextDownloadNanos < 0) {
                if (onDisk) {
                    room.checkDisk();
                }
            } else if (download(downloads) != onDisk) {
                close();
                start();
            } else if (!renewed) {
                handOver(downloads);
            }
        } catch (Unavailable e) {
            giveUp(e);
        }
    }

    /** Tells whether other recordings run. */
    private boolean download(Downloads into) throws IOException, Unavailable {
        boolean besideOthers = !checkedOthers().isEmpty();
        double now = TargetClock.uptime(commands);
        if (onDisk || !besideOthers) {
            recorder.download(id, in -> read(in.readAllBytes(), into));
            entries.settleRecordedPauses();
        } else if (!(commands instanceof Connection)) {
            // Over JMX, notifications fill in.
            warnOfLoss("another flight recording began and took our latest events, so some collections are missing");
        }
        downloadedUntil = now;
        planDownload();
        return besideOthers;
    }

    private void read(byte[] download, Downloads into) throws IOException {
        if (!onDisk && download.length >= FULL_MEMORY_BYTES) {
            warnOfLoss("the flight recorder's memory was full, so some collections may be missing");
        }
        into.read(new ByteArrayInputStream(download));
    }

    private void warnOfLoss(String message) {
        if (wanted.exactPauses()) {
            entries.warn(downloadedUntil, message);
        }
    }

    /** The successor starts first, so that nothing is missed and JFR goes on following its old objects. */
    private void handOver(Downloads into) throws Unavailable {
        long earlier = id;
        id = recorder.start(FlightSettings.of(jvm, wanted), onDisk);
        try {
            if (onDisk) {
                recorder.download(earlier, into::read);
            }
        } finally {
            recorder.close(earlier);
        }
    }

    /** Takes what has been recorded, and closes the recording. */
    public void stop() throws IOException {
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

    /** Closing writes nothing of a recording that is in memory. */
    public void close() {
        if (downloads != null) {
            downloads.finish();
            downloads = null;
            entries.endRecordedPauses();
        }
        try {
            if (isOn()) {
                recorder.close(id);
            }
            id = NONE;
            recorder.release();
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
        if (!isOn()) {
            recorder.release();
        }
    }
}
