package dev.pauseline.parsers.live;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * Has a JVM count or dump its live objects. Both stop it, and block the calling thread for as long. A local JVM is asked
 * through the Attach API, which takes none of its heap.
 */
public final class HeapInspector {
    public static final String DUMP_SUFFIX = ".hprof";

    /** A dump has references of 8 bytes where the heap has 4. */
    private static final double DUMP_PER_HEAP_BYTE = 1.5;

    private final Target target;
    private final Optional<Connection> connection;

    HeapInspector(Target target, Optional<Connection> connection) {
        this.target = target;
        this.connection = connection;
    }

    /** Whether a dump lands on this machine. */
    public boolean isLocal() {
        return target instanceof Target.Local;
    }

    public ClassHistogram histogram() throws RefusedInputException {
        ClassHistogram histogram = ClassHistogram.of(Instant.now(), command("GC.class_histogram"));
        if (histogram.rows().isEmpty()) {
            throw new RefusedInputException(target.name() + " counted no objects.");
        }
        return histogram;
    }

    /**
     * Has the JVM write a file that does not exist yet.
     *
     * @param file as the JVM names it
     * @param heapBytes in use
     */
    public void dump(String file, double heapBytes) throws RefusedInputException {
        if (!file.endsWith(DUMP_SUFFIX) || file.matches("(?s).*[%\"\\p{Cntrl}].*")) {
            throw new RefusedInputException(
                    "The file's name must end in " + DUMP_SUFFIX + ", and hold no % and no quotation mark.");
        }
        try {
            if (target instanceof Target.Local local) {
                checkRoom(LinuxProcess.fileOf(local.pid(), file), heapBytes);
                String answer = command("GC.heap_dump", "\"" + file + "\"");
                if (!answer.contains("Heap dump file created")) {
                    throw new IOException(answer.lines().reduce("", (earlier, last) -> last));
                }
            } else {
                connection.orElseThrow().dumpHeap(file);
            }
        } catch (RefusedInputException e) {
            throw e;
        } catch (IOException e) {
            throw new RefusedInputException(
                    target.name() + " did not write " + file + ": " + Failures.reason(e) + ".", e);
        }
    }

    /** The JVM would find these out only with the application stopped, or after filling its disk. */
    private static void checkRoom(Path file, double heapBytes) throws IOException {
        File folder = file.resolveSibling("").toFile();
        if (Files.exists(file)) {
            throw new IOException("it exists");
        } else if (!folder.isDirectory()) {
            throw new IOException("the JVM sees no such folder");
        } else if ((double) folder.getUsableSpace() < DUMP_PER_HEAP_BYTE * heapBytes) {
            throw new IOException("only " + Units.bytes((double) folder.getUsableSpace()) + " are free there");
        }
    }

    private String command(String name, String... arguments) throws RefusedInputException {
        Optional<String> answer;
        try {
            if (target instanceof Target.Local local) {
                try (AttachChannel channel = AttachChannel.open(local, () -> {})) {
                    answer = channel.command(name, arguments);
                }
            } else {
                answer = connection.orElseThrow().command(name, arguments);
            }
        } catch (IOException e) {
            throw Failures.toConnect(target, e);
        }
        return answer.orElseThrow(() -> new RefusedInputException(target.name() + " refused the command " + name
                + (isLocal() ? "." : ". It needs a JMX user who may write.")));
    }
}
