package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Pools;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.reaching.TargetClock;
import dev.pauseline.parsers.live.sources.FlightSettings;
import dev.pauseline.parsers.live.sources.LogOutput;
import dev.pauseline.parsers.live.sources.Notifications;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.live.sources.TemporaryLog;
import dev.pauseline.parsers.live.sources.TemporaryRecording;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Records a JVM through JMX: its pools, and its collections from the temporary log, or else from JFR, or else from notifications. */
final class JmxSession implements TargetSession {

    private static final int SAMPLES_PER_LOG_CHECK = 5;
    private static final Duration CATCH_UP = Duration.ofSeconds(2);

    private final Target target;
    private final Connection connection;
    private final EntryQueue entries;
    private final Pools pools;
    private final Notifications notifications;
    private final Entry.Description jvm;
    private final TemporaryLog log;
    private final TemporaryRecording recording;

    /** A clause; empty while the log is on or has not been tried. */
    private String whyNoLog = "";

    /** A log that dies may mean a full disk, on which JFR would end the JVM. */
    private boolean logDied;

    private RecordingOptions options = new RecordingOptions(false, false);
    private volatile RecordingDepth depth;
    private volatile Sampling sampling = Sampling.OFF;
    private long samples;
    private long checkedCollections;
    private long checkedLines = -1;
    private boolean logSuspect;

    /** Only reads from the JVM. The session owns the connection from here on. */
    static JmxSession over(Connection connection, Target target, EntryQueue entries) throws IOException {
        try {
            return new JmxSession(target, connection, entries);
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private JmxSession(Target target, Connection connection, EntryQueue entries) throws IOException {
        this.target = target;
        this.connection = connection;
        this.entries = entries;
        this.log = new TemporaryLog(entries);
        TargetClock clock = TargetClock.read(connection);
        this.pools = new Pools(connection);
        this.notifications = new Notifications(connection, clock, pools, entries);
        this.jvm = Descriptions.read(connection, clock, notifications.beanNames());
        this.recording = TemporaryRecording.overJmx(target, connection, jvm, entries);
        if (target instanceof Target.Remote) {
            whyNoLog = "a remote JVM's log cannot be read from here";
        } else if (jvm.release() < TemporaryLog.FIRST_JDK) {
            whyNoLog = "JDK " + jvm.release() + " cannot add a GC log while it runs";
        }
        depth = RecordingDepth.switchedOff(jvm, whyNoLog.isEmpty());
    }

    @Override
    public Entry.Description jvm() {
        return jvm;
    }

    @Override
    public RecordingDepth detail() {
        return depth;
    }

    @Override
    public boolean hasLog() {
        return log.isOn();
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
        return connection;
    }

    @Override
    public Optional<Connection> connection() {
        return Optional.of(connection);
    }

    @Override
    public void start(RecordingOptions first) throws IOException, InterruptedException {
        if (target instanceof Target.Local local) {
            LogOutput.removeLeftovers(connection, local.pid());
        }
        recording.removeLeftovers();
        follow(first);
    }

    @Override
    public void follow(RecordingOptions latest) throws IOException, InterruptedException {
        options = latest;
        if (options.exactPauses() && !log.isOn() && whyNoLog.isEmpty() && target instanceof Target.Local local) {
            addLog(local.pid());
        }
        if (!options.exactPauses() || !log.isOn()) {
            fallBack();
        }
        recording.changeOptions(options.with(
                options.exactPauses() && !log.isOn() && !logDied,
                options.allocations() && whyNoSamples().isEmpty()));
        describe();
    }

    @Override
    public void sample() throws IOException, InterruptedException {
        Entry.Memory sample = pools.sample();
        entries.add(sample);
        if (log.isOn() && samples++ % SAMPLES_PER_LOG_CHECK == 0 && hasLogDied()) {
            entries.logStopped(sample.time());
            whyNoLog = "the JVM stopped writing the temporary log (a full disk, or VM.log)";
            logDied = true;
            fallBack();
        }
        recording.poll();
        describe();
    }

    @Override
    public void stop() throws IOException, InterruptedException {
        Entry.Memory last = pools.sample();
        entries.add(last);
        if (depth.level() == RecordingDepth.Level.RECORDING) {
            // A collection after the last download would be the only one in whole milliseconds.
            entries.cutOff(last.time());
        }
        recording.stop();
        if (!log.isOn()) {
            notifications.catchUp(CATCH_UP);
        }
        log.remove(connection);
    }

    @Override
    public void recover() {
        log.recover(target);
        recording.recover();
    }

    @Override
    public void close() throws IOException {
        try (connection) {
            recording.close();
        }
    }

    private void addLog(long pid) throws IOException {
        try {
            log.add(connection, pid, jvm);
            checkedLines = -1;
        } catch (Unavailable e) {
            whyNoLog = e.reason();
        }
    }

    /** Notifications start before the log stops, so that no collection falls between the two. */
    private void fallBack() throws IOException {
        notifications.subscribe();
        log.remove(connection);
    }

    private String whyNoSamples() {
        return logDied ? whyNoLog : FlightSettings.whyNoSamples(jvm);
    }

    private void describe() {
        String problem = recording.problem();
        if (log.isOn()) {
            depth = RecordingDepth.logging(jvm);
        } else if (!options.exactPauses()) {
            depth = RecordingDepth.switchedOff(jvm, whyNoLog.isEmpty());
        } else if (recording.needsConsent()) {
            depth = RecordingDepth.notAsked(jvm);
        } else if (logDied || !problem.isEmpty()) {
            depth = RecordingDepth.unavailable(jvm, logDied ? whyNoLog : whyNoLog + ", and " + problem);
        } else {
            depth = RecordingDepth.recording(whyNoLog);
        }
        sampling = Sampling.of(jvm, options, whyNoSamples().isEmpty() ? problem : whyNoSamples());
    }

    /** Whether the JVM has collected and, a whole check later, still not logged a line. */
    private boolean hasLogDied() throws IOException {
        long collections = notifications.collectionCount();
        long lines = entries.lineCount();
        boolean silent = lines == checkedLines;
        boolean died = silent && logSuspect;
        logSuspect = silent && collections > checkedCollections;
        checkedCollections = collections;
        checkedLines = lines;
        return died;
    }
}
