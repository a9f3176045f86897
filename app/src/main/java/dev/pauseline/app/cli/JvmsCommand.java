package dev.pauseline.app.cli;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.live.finding.LocalJvm;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code pauseline jvms}. */
@Command(name = "jvms", description = "Lists your JVMs on this machine, without attaching to them.")
final class JvmsCommand implements Callable<Integer> {
    private final Terminal terminal;

    JvmsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<LocalJvm> jvms = LocalJvm.list();
        if (jvms.isEmpty()) {
            terminal.note("No JVM of user " + System.getProperty("user.name") + " is running.");
            return ExitCode.DONE;
        }
        int versionWidth = jvms.stream().mapToInt(jvm -> jvm.version().length()).reduce("JDK".length(), Math::max);
        String row = "%-8s  %-" + versionWidth + "s  %s";
        terminal.print(String.format(row, "PID", "JDK", "MAIN CLASS"));
        for (LocalJvm jvm : jvms) {
            terminal.print(String.format(row, jvm.pid(), orAbsent(jvm.version()), orAbsent(jvm.mainClass()))
                    + (jvm.contained() ? "  (in a container)" : ""));
        }
        return ExitCode.DONE;
    }

    private static String orAbsent(String text) {
        return text.isEmpty() ? Units.ABSENT : text;
    }
}
