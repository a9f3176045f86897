package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** The way into a local JVM, also one in a container. Most commands run in native code, so they work when the heap is full. */
public final class AttachChannel implements DiagnosticCommands, Closeable {
    /** Each answer is empty if the JVM says that it cannot do that. */
    interface Way extends Closeable {
        Optional<String> jcmd(String line) throws IOException;

        Optional<String> startAgent() throws IOException;
    }

    private final Way way;
    private final Runnable onAnswer;

    private AttachChannel(Way way, Runnable onAnswer) {
        this.way = way;
        this.onAnswer = onAnswer;
    }

    public static AttachChannel open(Target.Local target, Runnable onAnswer) throws IOException {
        AttachGuard.check(target);
        long pid = target.pid();
        try {
            return new AttachChannel(
                    Namespaces.isContained(pid) ? AttachSocket.open(pid) : new AttachApi(pid), onAnswer);
        } catch (RefusedInputException explained) {
            throw explained;
        } catch (IOException e) {
            throw new RefusedInputException(
                    target.name() + " refused to be attached to: " + Failures.reason(e) + ".", e);
        }
    }

    @Override
    public Optional<String> command(String name, String... arguments) throws IOException {
        Optional<String> answer = way.jcmd((name + " " + String.join(" ", arguments)).strip());
        onAnswer.run();
        return answer;
    }

    /** The address of the JVM's JMX agent, which this starts if need be. Empty if the JVM says that it cannot. */
    public Optional<String> startAgent() throws IOException {
        return way.startAgent();
    }

    @Override
    public void close() throws IOException {
        way.close();
    }
}
