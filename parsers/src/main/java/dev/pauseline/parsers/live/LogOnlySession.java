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
import dev.pauseline.parsers.live.sources.LogOutput;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.live.sources.TemporaryLog;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** Records a local JVM through the Attach API alone, which takes none of its heap: the temporary log, and the heap's total. */
final class LogOnlySession implements TargetSession {
    private static final int SAMPLES_PER_LOG_CHECK = 5;

    private final Target.Local target;
    private final AttachChannel channel;
    private final String whyNoJmx;
    private final EntryQueue entries;
    private final TemporaryLog log;
    private final Entry.Description jvm;
    private volatile Sampling sampling = Sampling.OFF;
    private long samples;

    private LogOnlySession(
            Target.Local target, AttachChannel channel, Entry.Description jvm, String whyNoJmx, EntryQueue entries) {
        this.target = target;
        this.channel = channel;
        this.jvm = jvm;
        this.whyNoJmx = whyNoJmx;
        this.entries = entries;
        this.log = new TemporaryLog(entries);
    }

    /** Only reads from the JVM. */
    static LogOnlySession open(
            Target.Local target, String whyNoJmx, boolean wantLog, EntryQueue entries, Runnable onAnswer)
            throws IOException {
        AttachChannel channel = AttachChannel.open(target, onAnswer);
        Entry.Description jvm = Descriptions.readWithoutJmx(channel, target.pid());
        if (jvm.release() < TemporaryLog.FIRST_JDK) {
            throw refusal(
                    target,
                    whyNoJmx,
                    "JDK " + jvm.release()
                            + " cannot add a GC log while it runs, so open the log that it writes itself");
        } else if (!wantLog) {
            throw refusal(target, whyNoJmx, "Attach with the temporary GC log, which needs no agent");
        }
        return new LogOnlySession(target, channel, jvm, whyNoJmx, entries);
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
        return RecordingDepth.logOnly(jvm, whyNoJmx);
    }

    @Override
    public Sampling sampling() {
        return sampling;
    }

    @Override
    public boolean hasRecording() {
        return false;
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
    public void start(RecordingOptions options) throws IOException {
        follow(options);
        LogOutput.removeLeftovers(channel, target.pid());
        try {
            log.add(channel, target.pid(), jvm);
        } catch (Unavailable e) {
            throw refusal(target, whyNoJmx, "A GC log cannot be added either, as " + e.getMessage());
        }
    }

    @Override
    public void follow(RecordingOptions options) {
        // The log is all that there is, so it stays on.
        sampling = options.allocations() ? Sampling.unavailable(whyNoJmx) : Sampling.OFF;
    }

    @Override
    public void sample() throws IOException {
        HeapInfo heap = channel.command("GC.heap_info")
                .flatMap(HeapInfo::of)
                .orElseThrow(() -> new IOException("it did not describe its heap"));
        double time = TargetClock.uptime(channel);
        entries.add(new Entry.Memory(time, Map.of(Entry.HEAP, heap.used()), heap.committed()));
        if (++samples % SAMPLES_PER_LOG_CHECK == 0 && !log.isListed(channel)) {
            entries.logStopped(time);
            throw new IOException("someone removed the temporary log");
        }
    }

    @Override
    public void stop() throws IOException {
        sample();
        log.remove(channel);
    }

    @Override
    public void recover() {
        log.recover(target);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
