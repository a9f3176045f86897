package dev.pauseline.parsers.live.finding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What /proc says of a process. */
public final class LinuxProcess {
    private static final long SIGQUIT_BIT = 1 << 2;

    private final long pid;
    private final Map<String, String> status = new HashMap<>();

    public LinuxProcess(long pid) throws IOException {
        this.pid = pid;
        for (String line : Files.readAllLines(proc(pid).resolve("status"), StandardCharsets.ISO_8859_1)) {
            String[] parts = line.split(":", 2);
            status.put(parts[0], parts[parts.length - 1].strip());
        }
    }

    public static boolean isLinux() {
        return System.getProperty("os.name").equals("Linux");
    }

    /** Empty if it is not known, as on other systems. */
    static String workingFolder(long pid) {
        try {
            return Files.readSymbolicLink(proc(pid).resolve("cwd")).toString();
        } catch (IOException | UnsupportedOperationException e) {
            return "";
        }
    }

    /** The entries of "cmdline" or "environ". ProcessHandle gives no arguments if they are longer than a page. */
    static List<String> strings(long pid, String file) throws IOException {
        return List.of(new String(Files.readAllBytes(proc(pid).resolve(file)), StandardCharsets.UTF_8).split("\0", -1));
    }

    /** Unlike {@link ProcessHandle#isAlive}, false for a process that has exited and waits for its parent. */
    public static boolean isRunning(long pid) {
        try {
            return isLinux()
                    ? !new LinuxProcess(pid).field("State").matches("[ZX].*")
                    : ProcessHandle.of(pid).isPresent();
        } catch (IOException e) {
            return false;
        }
    }

    /** A thread has an entry in /proc too, and a signal sent to it reaches its process. */
    public boolean isThread() {
        return !field("Tgid").equals(Long.toString(pid));
    }

    public boolean isStopped() {
        return field("State").matches("[Tt].*");
    }

    public boolean hasUserOf(LinuxProcess other) {
        return effectiveUser().equals(other.effectiveUser());
    }

    public boolean hasLoaded(String library) throws IOException {
        try (Stream<String> mappings = Files.lines(proc(pid).resolve("maps"), StandardCharsets.ISO_8859_1)) {
            return mappings.anyMatch(mapping -> mapping.contains("/" + library));
        } catch (UncheckedIOException gone) {
            throw new IOException(gone);
        }
    }

    public boolean catchesQuit() {
        String mask = field("SigCgt");
        return !mask.isEmpty() && (Character.digit(mask.charAt(mask.length() - 1), 16) & SIGQUIT_BIT) != 0;
    }

    /** Whether the JVM already listens for attach requests, so that no signal is needed. */
    public boolean hasAttachSocket() {
        return Files.exists(attachSocket());
    }

    public Path attachSocket() {
        return Namespaces.asSeenBy(pid, Namespaces.TMP).resolve(".java_pid" + innerPid());
    }

    /** The pid that it knows itself by. */
    public String innerPid() {
        String[] pids = status.getOrDefault("NSpid", Long.toString(pid)).split("\\s+", -1);
        return pids[pids.length - 1];
    }

    public long residentBytes() {
        return number("VmRSS") << 10;
    }

    public long residentFileBytes() {
        return number("RssFile") << 10;
    }

    /** With those of the JVM itself. */
    public long threadCount() {
        return number("Threads");
    }

    private long number(String name) {
        String digits = field(name).replaceAll("\\D", "");
        return digits.isEmpty() ? 0 : Long.parseLong(digits);
    }

    private String effectiveUser() {
        String[] ids = field("Uid").split("\\s+", -1);
        return ids[Math.min(1, ids.length - 1)];
    }

    private String field(String name) {
        return status.getOrDefault(name, "");
    }

    static Path proc(long pid) {
        return Path.of("/proc", Long.toString(pid));
    }

    /** The regular files among its standard output and error, by names that outlast it. */
    public static List<Path> outputFiles(long pid) {
        List<Path> files = new ArrayList<>();
        for (String descriptor : List.of("fd/1", "fd/2")) {
            Path link = proc(pid).resolve(descriptor);
            try {
                if (Files.isRegularFile(link) && Files.isSameFile(link, Files.readSymbolicLink(link))) {
                    files.add(Files.readSymbolicLink(link));
                }
            } catch (IOException elsewhere) {
                // It is deleted, or in a container's file system.
            }
        }
        return files;
    }
}
