package dev.pauseline.parsers.live.reaching;

import java.io.IOException;
import java.util.Optional;

/**
 * Runs jcmd's commands in a JVM, over JMX or the attach socket. Each blocks for as long as the JVM does not answer. A
 * file that a command names is found with {@link Target#file}.
 */
public interface DiagnosticCommands {
    /** The output of a command such as "VM.log". Empty if the JVM has none such, or the user may only read. */
    Optional<String> command(String name, String... arguments) throws IOException;
}
