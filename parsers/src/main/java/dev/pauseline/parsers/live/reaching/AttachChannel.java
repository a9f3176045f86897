package dev.pauseline.parsers.live.reaching;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.AttachOperationFailedException;
import com.sun.tools.attach.VirtualMachine;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The Attach API's way into a local JVM. Its commands run in native code, so they work when the heap is full. */
public final class AttachChannel implements DiagnosticCommands, Closeable {
    private final VirtualMachine jvm;
    private final Method jcmd;
    private final Runnable onAnswer;

    private AttachChannel(VirtualMachine jvm, Method jcmd, Runnable onAnswer) {
        this.jvm = jvm;
        this.jcmd = jcmd;
        this.onAnswer = onAnswer;
    }

    public static AttachChannel open(Target.Local target, Runnable onAnswer) throws IOException {
        AttachGuard.check(target);
        Method jcmd = findJcmd();
        try {
            return new AttachChannel(VirtualMachine.attach(Long.toString(target.pid())), jcmd, onAnswer);
        } catch (AttachNotSupportedException | IOException e) {
            throw new RefusedInputException(
                    target.name() + " refused to be attached to: " + Failures.reason(e) + ".", e);
        }
    }

    /** The JDK has no public way to run a command. The jar's manifest and the launcher export this one. */
    private static Method findJcmd() throws RefusedInputException {
        try {
            Method jcmd =
                    Class.forName("sun.tools.attach.HotSpotVirtualMachine").getMethod("executeJCmd", String.class);
            jcmd.setAccessible(true);
            return jcmd;
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new RefusedInputException(
                    "To attach, start Pauseline on a JDK with java -jar, or with --add-exports=jdk.attach/sun.tools.attach=ALL-UNNAMED.",
                    e);
        }
    }

    @Override
    public Optional<String> command(String name, String... arguments) throws IOException {
        try (InputStream answer = (InputStream) jcmd.invoke(jvm, (name + " " + String.join(" ", arguments)).strip())) {
            String text = new String(answer.readAllBytes(), StandardCharsets.UTF_8);
            onAnswer.run();
            return Optional.of(text);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof AttachOperationFailedException) {
                return Optional.empty();
            }
            throw new IOException(e);
        }
    }

    /** The address of the JVM's JMX agent, which this starts if need be. Empty if the JVM says that it cannot. */
    public Optional<String> startAgent() throws IOException {
        try {
            return Optional.ofNullable(jvm.startLocalManagementAgent());
        } catch (AttachOperationFailedException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        jvm.detach();
    }
}
