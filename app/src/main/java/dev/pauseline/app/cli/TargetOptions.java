package dev.pauseline.app.cli;

import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a running JVM and say how to connect to it. */
final class TargetOptions {
    @Parameters(
            paramLabel = "PID|HOST:PORT|JMX_URL",
            description = "A local JVM, as 'pauseline jvms' lists it, or a JMX port.")
    String address = "";

    @Option(
            names = "--user",
            paramLabel = "NAME",
            order = 10,
            description = "The JMX user. The password is asked for, or read from standard input.")
    @Nullable
    String user;

    @Option(names = "--tls", order = 11, description = "Insist on TLS to the JMX port.")
    boolean tls;

    @Option(
            names = "--no-log",
            order = 12,
            description = "Use JMX alone: add no temporary GC log, nor a flight recording in its place.")
    boolean noLog;

    @Option(
            names = "--allocations",
            order = 13,
            description =
                    "Also sample allocations and old objects, through JFR. It costs the JVM about 1 s of CPU and 55 MB.")
    boolean allocations;

    @Option(
            names = "--jfr",
            order = 14,
            description =
                    "Start a flight recording in a remote JVM, for exact pauses, phases and safepoints. Its disk must have room.")
    boolean jfr;

    /** Known only so that it is refused without its value being repeated in a usage error. */
    @Option(names = "--password", arity = "0..1", hidden = true)
    @Nullable
    String password;

    RecordingOptions recordingOptions() {
        return new RecordingOptions(!noLog, allocations, jfr);
    }

    /** Asks for the password if there is a user. */
    Target target() throws IOException {
        if (password != null) {
            throw new CommandException("A password is never taken as an argument, where other users could see it."
                    + " Give --user, and type the password or pipe it to standard input.");
        }
        if (jfr && noLog) {
            throw new CommandException("--jfr asks for exact pauses, and --no-log for none. Give one of them.");
        }
        Target target = Target.parse(address);
        if (target instanceof Target.Remote remote) {
            return remote.secured(user == null ? null : new Target.Login(user, readPassword(user, remote)), tls);
        } else if (user != null || tls) {
            throw new CommandException("--user and --tls are for HOST:PORT or a JMX URL. A pid needs neither.");
        }
        return target;
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal, and it reads too.
    private static String readPassword(String user, Target target) throws IOException {
        Console console = System.console();
        String line;
        if (console == null) {
            line = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset())).readLine();
        } else {
            char[] typed = console.readPassword("Password for %s at %s: ", user, target.name());
            line = typed == null ? null : new String(typed);
        }
        if (line == null) {
            throw new CommandException("No password for " + user + " came on standard input.");
        }
        return line;
    }
}
