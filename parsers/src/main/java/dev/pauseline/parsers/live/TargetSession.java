package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Everything that is asked of one JVM or done to it, from connecting to undoing. For one thread, which it can block. */
final class TargetSession {
    private static final int FIRST_JDK_WITH_LOG = 11;
    private static final int SAMPLES_PER_LOG_CHECK = 5;
    private static final Duration CATCH_UP = Duration.ofSeconds(2);

    private final Target target;
    private final Connection connection;
    private final EntryQueue entries;
    private final Pools pools;
    private final Notifications notifications;
    private final Entry.Description jvm;
    private volatile @Nullable LogOutput log;
    private volatile RecordingDepth depth;
    private long samples;
    private long checkedCollections;
    private long checkedLines = -1;
    private boolean logSuspect;

    /** Only reads from the JVM. */
    TargetSession(Target target, Connection connection, EntryQueue entries) throws IOException {
        this.target = target;
        this.connection = connection;
        this.entries = entries;
        TargetClock clock = TargetClock.read(connection);
        this.pools = new Pools(connection);
        this.notifications = new Notifications(connection, clock, pools, entries);
        this.jvm = Descriptions.read(connection, clock, notifications.beanNames());
        if (target instanceof Target.Remote) {
            depth = RecordingDepth.unavailable(jvm, "a remote JVM's log cannot be read from here");
        } else if (jvm.release() < FIRST_JDK_WITH_LOG) {
            depth = RecordingDepth.unavailable(jvm, "JDK " + jvm.release() + " cannot add a GC log while it runs");
        } else {
            depth = RecordingDepth.switchedOff(jvm);
        }
    }

    Entry.Description jvm() {
        return jvm;
    }

    /** For any thread. */
    RecordingDepth detail() {
        return depth;
    }

    /** Whether the JVM may have a log output of ours. For any thread. */
    boolean hasLog() {
        return log != null;
    }

    void start(boolean wantLog) throws IOException {
        if (target instanceof Target.Local local) {
            LogOutput.removeLeftovers(connection, local.pid());
        }
        setLog(wantLog);
        if (log == null) {
            notifications.subscribe();
        }
    }

    void setLog(boolean wanted) throws IOException {
        if (wanted && depth.level() == RecordingDepth.Level.LOG_OFF && target instanceof Target.Local local) {
            addLog(local.pid());
        } else if (!wanted && depth.level() == RecordingDepth.Level.LOG) {
            fallBack(RecordingDepth.switchedOff(jvm));
        }
    }

    void sample() throws IOException {
        Entry.Memory sample = pools.sample();
        entries.add(sample);
        if (log != null && samples++ % SAMPLES_PER_LOG_CHECK == 0 && hasLogDied()) {
            entries.warn(sample.time(), Entry.Warning.LOG_STOPPED.message());
            fallBack(RecordingDepth.unavailable(
                    jvm, "the JVM stopped writing the temporary log (a full disk, or VM.log)"));
        }
    }

    /** Takes the last sample, and leaves the JVM's logging as it was. */
    void stop() throws IOException, InterruptedException {
        entries.add(pools.sample());
        if (log == null) {
            notifications.catchUp(CATCH_UP);
        }
        removeLog(connection);
    }

    /** Cleans up after the connection has failed: through a new one, if the JVM still runs. */
    void recover() {
        if (log != null && target instanceof Target.Local local && LinuxProcess.isRunning(local.pid())) {
            try (Connection fresh = Connection.open(target)) {
                removeLog(fresh);
            } catch (IOException | RuntimeException e) {
                if (LinuxProcess.isRunning(local.pid())) {
                    Objects.requireNonNull(log).abandon();
                    return;
                }
            }
        }
        dropLog();
    }

    private void addLog(long pid) throws IOException {
        try {
            LogOutput output = new LogOutput(pid);
            log = output;
            output.add(connection, LogOutput.selectors(jvm));
            entries.follow(output.file());
            checkedLines = -1;
            depth = RecordingDepth.logging(jvm);
        } catch (LogOutput.Unavailable e) {
            dropLog();
            depth = RecordingDepth.unavailable(jvm, String.valueOf(e.getMessage()));
        }
    }

    /** Notifications start before the log stops, so that no collection falls between the two. */
    private void fallBack(RecordingDepth withoutLog) throws IOException {
        notifications.subscribe();
        removeLog(connection);
        depth = withoutLog;
    }

    private void removeLog(Connection through) throws IOException {
        LogOutput output = log;
        if (output != null) {
            output.remove(through);
            dropLog();
        }
    }

    private void dropLog() {
        LogOutput output = log;
        if (output != null) {
            entries.endLog();
            output.deleteFiles();
            log = null;
        }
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
