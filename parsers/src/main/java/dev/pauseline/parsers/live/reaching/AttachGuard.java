package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.live.finding.LaunchOptions;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.live.finding.PerfData;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/**
 * Keeps the Attach API from processes that it would harm. It sends SIGQUIT to whatever pid it is given, which ends any
 * process that does not expect it, and makes a JVM that refuses attach print its threads.
 */
final class AttachGuard {
    private AttachGuard() {}

    static void check(Target.Local target) throws IOException {
        Optional<ProcessHandle> found = target.pid() > 0 ? ProcessHandle.of(target.pid()) : Optional.empty();
        if (found.isEmpty() || !LinuxProcess.isRunning(target.pid())) {
            throw new RefusedInputException("No process has " + target.name() + ". \"pauseline jvms\" lists the JVMs.");
        }
        ProcessHandle process = found.get();
        if (process.equals(ProcessHandle.current())) {
            throw new RefusedInputException(target.name() + " is Pauseline itself.");
        }
        Optional<PerfData> counters = PerfData.of(process);
        if (LinuxProcess.isLinux()) {
            checkOnLinux(target, process);
        } else if (!process.info().user().equals(ProcessHandle.current().info().user())) {
            throw ofAnotherUser(target, process);
        } else if (counters.isEmpty()) {
            throw new RefusedInputException(target.name()
                    + " is not a JVM, or is one that runs without performance counters. It was left alone.");
        }
        List<String> arguments = List.of(process.info().arguments().orElse(new String[0]));
        if (counters.isPresent() ? counters.get().refusesAttach() : disablesAttach(target)) {
            throw new RefusedInputException(target.name()
                    + " refuses attach: it runs with -XX:+DisableAttachMechanism. Use its JMX port or its GC log.");
        }
        // Only Linux shows whether such a JVM still has the socket that it opened at its start.
        if (!LinuxProcess.isLinux() && arguments.contains("-Xrs")) {
            throw wouldDie(target);
        }
    }

    /** For a JVM on Linux that has no counters to tell it. */
    private static boolean disablesAttach(Target.Local target) throws IOException {
        if (new LinuxProcess(target.pid()).hasAttachSocket()) {
            return false;
        }
        try {
            List<String> options = LaunchOptions.of(target.pid());
            return options.lastIndexOf("-XX:+DisableAttachMechanism")
                    > options.lastIndexOf("-XX:-DisableAttachMechanism");
        } catch (IOException e) {
            throw new RefusedInputException(
                    target.name()
                            + " was left alone: it has no performance counters, and its options cannot be read to see whether it allows attach ("
                            + Failures.reason(e) + "). Use its JMX port or its GC log.",
                    e);
        }
    }

    private static void checkOnLinux(Target.Local target, ProcessHandle handle) throws IOException {
        LinuxProcess process = new LinuxProcess(target.pid());
        if (!process.hasUserOf(new LinuxProcess(ProcessHandle.current().pid()))) {
            throw ofAnotherUser(target, handle);
        } else if (process.isThread()) {
            throw new RefusedInputException(target.name() + " is a thread, not a process. It was left alone.");
        } else if (!process.hasLoaded("libjvm.so")) {
            throw new RefusedInputException(target.name() + " is not a JVM. It was left alone.");
        } else if (process.hasLoaded("libj9vm")) {
            throw new RefusedInputException(target.name() + " is an OpenJ9 JVM. Open its verbose GC log instead.");
        } else if (process.isStopped()) {
            throw new RefusedInputException(target.name() + " is stopped and cannot answer. Let it continue first.");
        } else if (!process.catchesQuit() && !process.hasAttachSocket()) {
            throw wouldDie(target);
        } else if (Namespaces.isContained(target.pid())
                && ProcessHandle.allProcesses()
                        .anyMatch(other -> !other.equals(handle) && sharesSocket(process, other))) {
            throw new RefusedInputException(
                    target.name()
                            + " was left alone: a JVM in another container has the same pid and the same /tmp, so either could answer.");
        }
    }

    private static boolean sharesSocket(LinuxProcess jvm, ProcessHandle handle) {
        try {
            LinuxProcess other = new LinuxProcess(handle.pid());
            return other.innerPid().equals(jvm.innerPid())
                    && Files.isSameFile(
                            other.attachSocket().resolveSibling(""),
                            jvm.attachSocket().resolveSibling(""))
                    && other.hasLoaded("libjvm.so");
        } catch (IOException notOurs) {
            return false;
        }
    }

    private static RefusedInputException wouldDie(Target target) {
        return new RefusedInputException(target.name()
                + " was left alone: the signal that starts an attach would end it."
                + " It is still starting, or it runs with -Xrs.");
    }

    private static RefusedInputException ofAnotherUser(Target target, ProcessHandle process) {
        String user = process.info().user().map(name -> " (" + name + ")").orElse("");
        return new RefusedInputException(
                target.name() + " belongs to another user" + user + ". Run Pauseline as that user.");
    }
}
