package dev.pauseline.parsers.live;

import dev.pauseline.model.code.TypeNames;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.live.guarding.DiskRoom;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.HeapInfo;
import dev.pauseline.parsers.live.reaching.PrivateFolder;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Has a JVM count or dump its live objects. Both stop it, and block the calling thread for as long. A local JVM is asked
 * through the Attach API, which takes none of its heap.
 */
public final class HeapInspector {
    public static final String DUMP_SUFFIX = ".hprof";

    /** An object of 16 bytes that holds one reference takes 33 in a dump. */
    private static final double DUMP_PER_HEAP_BYTE = 33.0 / 16;

    /** With compact headers, an empty object of 8 bytes takes 25. */
    private static final double DUMP_PER_COMPACT_HEAP_BYTE = 25.0 / 8;

    /** For the names and descriptions of classes, which are not in the heap. */
    private static final double DUMP_OF_CLASSES_BYTES = 32 * Limits.MB;

    /** It writes the objects to files of their own, and then copies those into the dump. */
    private static final int FIRST_JDK_TO_JOIN_PARTS = 22;

    private static final Pattern HISTOGRAM_ROW =
            Pattern.compile("^ *\\d+: +(\\d{1,18}) +(\\d{1,18}) +(\\S+)", Pattern.MULTILINE);

    private final EntryQueue entries;
    private final Target target;
    private final Entry.Description jvm;
    private final Optional<Connection> connection;

    HeapInspector(Target target, Entry.Description jvm, Optional<Connection> connection, EntryQueue entries) {
        this.entries = entries;
        this.jvm = jvm;
        this.target = target;
        this.connection = connection;
    }

    /** Whether a dump lands on this machine. */
    public boolean isLocal() {
        return target instanceof Target.Local;
    }

    /** It also goes into the recording. */
    public ClassHistogram histogram() throws RefusedInputException {
        Map<String, ClassHistogram.Row> byType = HISTOGRAM_ROW
                .matcher(command("GC.class_histogram"))
                .results()
                .map(row -> new ClassHistogram.Row(
                        TypeNames.readable(row.group(3)), Long.parseLong(row.group(1)), Long.parseLong(row.group(2))))
                .collect(Collectors.toMap(ClassHistogram.Row::type, row -> row, ClassHistogram.Row::plus));
        if (byType.isEmpty()) {
            throw new RefusedInputException(target.name() + " counted no objects.");
        }
        return entries.addHistogram(byType.values().stream()
                .sorted(Comparator.comparingLong(ClassHistogram.Row::bytes)
                        .reversed()
                        .thenComparing(ClassHistogram.Row::type))
                .toList());
    }

    /** The most that a dump of this much heap takes of a disk while it is written. */
    public double dumpRoomBytes(double heapBytes) {
        double perHeapByte = "true".equals(jvm.flags().get("UseCompactObjectHeaders"))
                ? DUMP_PER_COMPACT_HEAP_BYTE
                : DUMP_PER_HEAP_BYTE;
        return (perHeapByte * heapBytes + DUMP_OF_CLASSES_BYTES) * (jvm.release() >= FIRST_JDK_TO_JOIN_PARTS ? 2 : 1);
    }

    /**
     * Has the JVM dump its live objects to a file that does not exist yet, if the disk has room.
     *
     * @param file on this machine for a local JVM, also one in a container, and else on the JVM's machine
     */
    public void dump(String file) throws RefusedInputException {
        if (!file.endsWith(DUMP_SUFFIX) || file.matches("(?s).*[%\"\\p{Cntrl}].*")) {
            throw new RefusedInputException(
                    "The file's name must end in " + DUMP_SUFFIX + ", and hold no % and no quotation mark.");
        }
        try {
            if (target instanceof Target.Local local) {
                dumpHere(local.pid(), Path.of(file).toAbsolutePath());
            } else {
                connection.orElseThrow().dumpHeap(file);
            }
        } catch (RefusedInputException e) {
            throw e;
        } catch (IOException | InvalidPathException | Unavailable e) {
            throw new RefusedInputException(
                    target.name() + " did not write " + file + ": " + Failures.reason(e) + ".", e);
        }
    }

    /** A folder of this process for a dump. Any that a killed Pauseline left behind are deleted first. */
    public static PrivateFolder privateFolder() throws IOException {
        long self = ProcessHandle.current().pid();
        PrivateFolder.deleteLeftovers(self);
        return PrivateFolder.create(self);
    }

    /** The JVM would find out what is checked here only with the application stopped, or after filling its disk. */
    private void dumpHere(long pid, Path file) throws IOException, Unavailable {
        Path folder = file.resolveSibling("");
        if (Files.exists(file)) {
            throw new IOException("it exists");
        } else if (!Files.isDirectory(folder)) {
            throw new IOException("there is no such folder");
        } else if (!Files.isWritable(folder)) {
            throw new IOException("its folder cannot be written to");
        }
        double bytes = dumpRoomBytes(usedBytes());
        if (Namespaces.canWrite(pid, folder)) {
            write(pid, file, bytes);
            return;
        }
        new DiskRoom(ProcessHandle.current().pid()).check(folder, "the dump", bytes);
        PrivateFolder inContainer = PrivateFolder.create(pid);
        try {
            write(pid, Path.of(inContainer.inJvm(PrivateFolder.DUMP)), bytes);
            Files.move(inContainer.here(PrivateFolder.DUMP), file);
        } finally {
            inContainer.delete();
        }
    }

    private void write(long pid, Path file, double bytes) throws IOException, Unavailable {
        new DiskRoom(pid).check(file.resolveSibling(""), "the dump", bytes);
        String answer = command("GC.heap_dump", "\"" + file + "\"");
        if (!answer.contains("Heap dump file created")) {
            throw new IOException(answer.lines().reduce("", (earlier, last) -> last));
        }
    }

    /** The whole heap, if the JVM does not tell. */
    private double usedBytes() throws IOException {
        return ask("GC.heap_info")
                .flatMap(HeapInfo::of)
                .map(heap -> (double) heap.used())
                .orElseGet(() -> Double.parseDouble(jvm.flags().getOrDefault("MaxHeapSize", "0")));
    }

    private String command(String name, String... arguments) throws RefusedInputException {
        return ask(name, arguments)
                .orElseThrow(() -> new RefusedInputException(target.name() + " refused the command " + name
                        + (isLocal() ? "." : ". It needs a JMX user who may write.")));
    }

    private Optional<String> ask(String name, String... arguments) throws RefusedInputException {
        try {
            if (target instanceof Target.Local local) {
                try (AttachChannel channel = AttachChannel.open(local, () -> {})) {
                    return channel.command(name, arguments);
                }
            }
            return connection.orElseThrow().command(name, arguments);
        } catch (IOException e) {
            throw Failures.toConnect(target, e);
        }
    }
}
