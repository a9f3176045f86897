package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.HeapInfo;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.reaching.TargetClock;
import dev.pauseline.parsers.live.sources.FlightSettings;
import dev.pauseline.parsers.live.sources.LogOutput;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.live.sources.TemporaryLog;
import dev.pauseline.parsers.live.sources.TemporaryRecording;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * Records a local JVM through its attach socket alone: the heap's total, and the temporary log, which takes none of its
 * heap. A flight recording gives allocations, and the pauses of a JDK that cannot add a log.
 */
final class SocketSession implements TargetSession {
    private static final int SAMPLES_PER_LOG_CHECK = 5;

    private final Target.Local target;
    private final AttachChannel channel;
    private final String whyNoJmx;
    private final EntryQueue entries;
    private final TemporaryLog log;
    private final TemporaryRecording recording;
    private final Entry.Description jvm;
    private volatile Sampling sampling = Sampling.OFF;
    private RecordingOptions options = new RecordingOptions(true, false);
    private long samples;

    private SocketSession(
            Target.Local target, AttachChannel channel, Entry.Description jvm, String whyNoJmx, EntryQueue entries) {
        this.target = target;
        this.channel = channel;
        this.jvm = jvm;
        this.whyNoJmx = whyNoJmx;
        this.entries = entries;
        this.log = new TemporaryLog(entries);
        this.recording = TemporaryRecording.byCommands(target, channel, jvm, entries);
    }

    /** Only reads from the JVM. */
    static SocketSession open(
            Target.Local target, String whyNoJmx, boolean wantLog, EntryQueue entries, Runnable onAnswer)
            throws IOException {
        if (!wantLog) {
            throw refusal(target, whyNoJmx, "Attach with exact pauses, which need no agent");
        }
        AttachChannel channel = AttachChannel.open(target, onAnswer);
        return new SocketSession(
                target, channel, Descriptions.readWithoutJmx(channel, target.pid()), whyNoJmx, entries);
    }

    private boolean canLog() {
        return jvm.release() >= TemporaryLog.FIRST_JDK;
    }

    private static RefusedInputException refusal(Target target, String whyNoJmx, String sentence) {
        return new RefusedInputException(target.name() + " was left alone: " + whyNoJmx + ". " + sentence + ".");
    }

    @Override
    public Entry.Description jvm() {
        return jvm;
    }

    @Override
    public RecordingDepth detail() {
        return canLog() ? RecordingDepth.logOnly(jvm, whyNoJmx) : RecordingDepth.recordingOnly(whyNoJmx);
    }

    @Override
    public Sampling sampling() {
        return sampling;
    }

    @Override
    public boolean hasRecording() {
        return recording.isOn();
    }

    @Override
    public DiagnosticCommands commands() {
        return channel;
    }

    @Override
    public Optional<Connection> connection() {
        return Optional.empty();
    }

    @Override
    public boolean hasLog() {
        return log.isOn();
    }

    @Override
    public void start(RecordingOptions first) throws IOException, InterruptedException {
        recording.removeLeftovers();
        LogOutput.removeLeftovers(channel, target.pid());
        try {
            if (canLog()) {
                log.add(channel, target.pid(), jvm);
            }
        } catch (Unavailable e) {
            throw refusal(target, whyNoJmx, "A GC log cannot be added either, as " + e.getMessage());
        }
        follow(first);
        if (!canLog() && !recording.isOn()) {
            throw refusal(
                    target,
                    whyNoJmx,
                    "JDK " + jvm.release() + " cannot add a GC log while it runs, and gives no flight recording, as "
                            + recording.problem() + ". Open the log that it writes itself");
        }
    }

    /** The pauses have no other source, so they stay on. */
    @Override
    public void follow(RecordingOptions latest) throws IOException, InterruptedException {
        options = latest;
        recording.changeOptions(options.with(
                !canLog(),
                options.allocations() && FlightSettings.whyNoSamples(jvm).isEmpty()));
        describe();
    }

    private void describe() {
        String whyNoSamples = FlightSettings.whyNoSamples(jvm);
        sampling = Sampling.of(jvm, options, whyNoSamples.isEmpty() ? recording.problem() : whyNoSamples);
    }

    @Override
    public void sample() throws IOException, InterruptedException {
        HeapInfo heap = channel.command("GC.heap_info")
                .flatMap(HeapInfo::of)
                .orElseThrow(() -> new IOException("it did not describe its heap"));
        double time = TargetClock.uptime(channel);
        entries.add(new Entry.Memory(time, Map.of(Entry.HEAP, heap.used()), heap.committed()));
        recording.poll();
        describe();
        if (!canLog() && !recording.isOn()) {
            throw new IOException(recording.problem());
        } else if (canLog() && ++samples % SAMPLES_PER_LOG_CHECK == 0 && !log.isListed(channel)) {
            entries.logStopped(time);
            throw new IOException("someone removed the temporary log");
        }
    }

    @Override
    public void stop() throws IOException, InterruptedException {
        sample();
        recording.stop();
        log.remove(channel);
    }

    @Override
    public void recover() {
        log.recover(target);
        recording.recover();
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            recording.close();
        }
    }
}
