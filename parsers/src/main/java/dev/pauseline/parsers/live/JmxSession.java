package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import java.io.IOException;
import java.time.Duration;

/** Records a JVM through JMX: its pools, and its collections from the temporary log or else from notifications. */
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
    private volatile RecordingDepth depth;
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
        if (target instanceof Target.Remote) {
            depth = RecordingDepth.unavailable(jvm, "a remote JVM's log cannot be read from here");
        } else if (jvm.release() < TemporaryLog.FIRST_JDK) {
            depth = RecordingDepth.unavailable(jvm, "JDK " + jvm.release() + " cannot add a GC log while it runs");
        } else {
            depth = RecordingDepth.switchedOff(jvm);
        }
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
    public void start(boolean wantLog) throws IOException {
        if (target instanceof Target.Local local) {
            LogOutput.removeLeftovers(connection, local.pid());
        }
        setLog(wantLog);
        if (!log.isOn()) {
            notifications.subscribe();
        }
    }

    @Override
    public void setLog(boolean wanted) throws IOException {
        if (wanted && depth.level() == RecordingDepth.Level.LOG_OFF && target instanceof Target.Local local) {
            addLog(local.pid());
        } else if (!wanted && depth.level() == RecordingDepth.Level.LOG) {
            fallBack(RecordingDepth.switchedOff(jvm));
        }
    }

    @Override
    public void sample() throws IOException {
        Entry.Memory sample = pools.sample();
        entries.add(sample);
        if (log.isOn() && samples++ % SAMPLES_PER_LOG_CHECK == 0 && hasLogDied()) {
            entries.warn(sample.time(), Entry.Warning.LOG_STOPPED.message());
            fallBack(RecordingDepth.unavailable(
                    jvm, "the JVM stopped writing the temporary log (a full disk, or VM.log)"));
        }
    }

    @Override
    public void stop() throws IOException, InterruptedException {
        entries.add(pools.sample());
        if (!log.isOn()) {
            notifications.catchUp(CATCH_UP);
        }
        log.remove(connection);
    }

    @Override
    public void recover() {
        log.recover(target);
    }

    @Override
    public void close() throws IOException {
        connection.close();
    }

    private void addLog(long pid) throws IOException {
        try {
            log.add(connection, pid, jvm);
            checkedLines = -1;
            depth = RecordingDepth.logging(jvm);
        } catch (LogOutput.Unavailable e) {
            depth = RecordingDepth.unavailable(jvm, String.valueOf(e.getMessage()));
        }
    }

    /** Notifications start before the log stops, so that no collection falls between the two. */
    private void fallBack(RecordingDepth withoutLog) throws IOException {
        notifications.subscribe();
        log.remove(connection);
        depth = withoutLog;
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
