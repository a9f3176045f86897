package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.guarding.AgentReach;
import dev.pauseline.parsers.live.guarding.AgentRoom;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** Everything that is asked of one JVM or done to it, from connecting to undoing. For one thread, which it can block. */
interface TargetSession extends Closeable {
    /**
     * Connects through JMX, unless a local JVM has no room for its agent, lacks one, or has it out of our reach.
     *
     * @param onAnswer is told whenever the JVM has answered, which tells a slow one from one that hangs
     */
    static TargetSession open(Target target, boolean wantLog, EntryQueue entries, Runnable onAnswer)
            throws IOException, InterruptedException {
        if (target instanceof Target.Remote remote) {
            return JmxSession.over(Connection.open(remote, onAnswer), target, entries);
        }
        Target.Local local = (Target.Local) target;
        try (AttachChannel channel = AttachChannel.open(local, onAnswer)) {
            AgentReach.check(channel, local.pid());
            AgentRoom.check(channel, local);
            String address = channel.startAgent()
                    .orElseThrow(() -> new Unavailable("its runtime lacks the JMX agent or cannot start it"));
            return JmxSession.over(connect(address, onAnswer), target, entries);
        } catch (Unavailable noJmx) {
            return SocketSession.open(local, noJmx.reason(), wantLog, entries, onAnswer);
        }
    }

    private static Connection connect(String address, Runnable onAnswer) throws Unavailable {
        try {
            return Connection.open(address, onAnswer);
        } catch (IOException e) {
            throw new Unavailable("its JMX agent cannot be reached (" + Failures.reason(e) + ")");
        }
    }

    Entry.Description jvm();

    /** For any thread. */
    RecordingDepth detail();

    /** For any thread. */
    Sampling sampling();

    /** Whether the JVM may have a log output of ours. For any thread. */
    boolean hasLog();

    /** Whether the JVM may have a flight recording of ours. For any thread. */
    boolean hasRecording();

    /** Every session has these, with JMX or without. */
    DiagnosticCommands commands();

    /** Empty without JMX. Its calls are for any thread. */
    Optional<Connection> connection();

    void start(RecordingOptions options) throws IOException, InterruptedException;

    void follow(RecordingOptions options) throws IOException, InterruptedException;

    void sample() throws IOException, InterruptedException;

    /** Takes the last sample, and leaves the JVM's logging and recordings as it was. */
    void stop() throws IOException, InterruptedException;

    /** Cleans up after the connection has failed. */
    void recover();
}
