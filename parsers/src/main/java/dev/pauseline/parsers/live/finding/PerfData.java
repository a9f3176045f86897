package dev.pauseline.parsers.live.finding;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The counters that HotSpot shares in hsperfdata_USER/PID. Reading them does not involve the JVM. The JDK's own reader
 * is in a package that it does not export.
 */
public final class PerfData {
    private static final int MAGIC = 0xcafec0c0;
    private static final int BYTE_ORDER_AT = 4;
    private static final int FIRST_ENTRY_AT = 24;
    private static final int ENTRY_COUNT_AT = 28;
    private static final int NAME_AT = 4;
    private static final int VECTOR_LENGTH_AT = 8;
    private static final int TYPE_AT = 12;
    private static final int DATA_AT = 16;

    /** A process's start time is known only roughly, since Linux counts it from a boot time in whole seconds. */
    private static final long START_SLACK_MILLIS = 5000;

    private final Map<String, String> counters = new HashMap<>();

    private PerfData(ByteBuffer file) {
        file.order(file.get(BYTE_ORDER_AT) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int entry = file.getInt(FIRST_ENTRY_AT);
        for (int left = file.getInt(ENTRY_COUNT_AT); left > 0 && file.getInt(entry) > 0; left--) {
            String name = text(file, entry + file.getInt(entry + NAME_AT), file.getInt(entry));
            int data = entry + file.getInt(entry + DATA_AT);
            counters.put(
                    name,
                    file.get(entry + TYPE_AT) == 'J'
                            ? Long.toString(file.getLong(data))
                            : text(file, data, file.getInt(entry + VECTOR_LENGTH_AT)));
            entry += file.getInt(entry);
        }
    }

    /** Empty if the process shares no counters, or the file was left by an earlier process with the same pid. */
    public static Optional<PerfData> of(ProcessHandle process) {
        try {
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(fileOf(process.pid())));
            if (file.getInt(0) != MAGIC) {
                return Optional.empty();
            }
            PerfData data = new PerfData(file);
            long created = Long.parseLong(data.get("sun.rt.createVmBeginTime"));
            boolean current = process.info()
                    .startInstant()
                    .filter(start -> start.toEpochMilli() <= created + START_SLACK_MILLIS)
                    .isPresent();
            return current ? Optional.of(data) : Optional.empty();
        } catch (IOException | DirectoryIteratorException | IndexOutOfBoundsException | NumberFormatException e) {
            // Missing, or not yet filled in by a JVM that is starting.
            return Optional.empty();
        }
    }

    private static Path fileOf(long pid) throws IOException {
        if (Namespaces.isContained(pid)) {
            return inContainer(pid);
        }
        Path temporary = LinuxProcess.isLinux() ? Namespaces.TMP : Path.of(System.getProperty("java.io.tmpdir"));
        return temporary
                .resolve("hsperfdata_" + System.getProperty("user.name"))
                .resolve(Long.toString(pid));
    }

    /** Its user can have another name there, and a JVM of another container can have the same pid and /tmp. */
    private static Path inContainer(long pid) throws IOException {
        LinuxProcess process = new LinuxProcess(pid);
        try (DirectoryStream<Path> users =
                Files.newDirectoryStream(Namespaces.asSeenBy(pid, Namespaces.TMP), "hsperfdata_*")) {
            for (Path user : users) {
                Path file = user.resolve(process.innerPid());
                if (Files.isRegularFile(file) && process.hasLoaded(user.getFileName() + "/" + process.innerPid())) {
                    return file;
                }
            }
        }
        throw new IOException("it shares no counters");
    }

    String command() {
        return get("sun.rt.javaCommand");
    }

    /** The JVM's own arguments. One with a space comes in pieces. */
    List<String> options() {
        return List.of(get("java.rt.vmArgs").split(" "));
    }

    String version() {
        return get("java.property.java.version");
    }

    /** In all spaces, as of some moments ago. Empty if the collector counts none. */
    public Optional<Long> heapUsed() {
        return counters.entrySet().stream()
                .filter(counter -> counter.getKey().matches("sun\\.gc\\.generation\\.[01]\\.space\\.\\d\\.used"))
                .map(counter -> Long.parseLong(counter.getValue()))
                .reduce(Long::sum);
    }

    public boolean refusesAttach() {
        return get("sun.rt.jvmCapabilities").startsWith("0");
    }

    private String get(String name) {
        return counters.getOrDefault(name, "");
    }

    private static String text(ByteBuffer file, int from, int maxLength) {
        int length = 0;
        while (length < maxLength && file.get(from + length) != 0) {
            length++;
        }
        return StandardCharsets.UTF_8.decode(file.slice(from, length)).toString();
    }
}
