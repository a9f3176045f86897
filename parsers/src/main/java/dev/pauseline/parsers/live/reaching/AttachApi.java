package dev.pauseline.parsers.live.reaching;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.AttachOperationFailedException;
import com.sun.tools.attach.VirtualMachine;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The JDK's own way to a JVM beside us, on any system. */
final class AttachApi implements AttachChannel.Way {
    private final Method jcmd;
    private final VirtualMachine jvm;

    /** The pid must have passed the AttachGuard. */
    AttachApi(long pid) throws IOException {
        jcmd = findJcmd();
        try {
            jvm = VirtualMachine.attach(Long.toString(pid));
        } catch (AttachNotSupportedException e) {
            throw new IOException(e);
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
    public Optional<String> jcmd(String line) throws IOException {
        try (InputStream answer = (InputStream) jcmd.invoke(jvm, line)) {
            return Optional.of(new String(answer.readAllBytes(), StandardCharsets.UTF_8));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof AttachOperationFailedException) {
                return Optional.empty();
            }
            throw new IOException(e);
        }
    }

    @Override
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
