package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.Workspace;
import dev.pauseline.model.heapgraph.holders.DumpSource;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** HotSpot's heap dumps, from JDK 8 on. */
public final class HprofFormat {
    static final String CLASS_OF_CLASSES = "java.lang.Class";

    private static final String START = "JAVA PROFILE 1.0.";
    private static final int HEADER_BYTES = "JAVA PROFILE 1.0.2\0".length();

    /** The scan's share of the time, which only scales the progress. */
    private static final double SCAN_SHARE = 0.3;

    private final FileName name;
    private final ReadProgress progress;
    private final Room room;

    public HprofFormat(FileName name, ReadProgress progress) {
        this(name, progress, Room.ofThisMachine());
    }

    HprofFormat(FileName name, ReadProgress progress, Room room) {
        this.name = name;
        this.progress = progress;
        this.room = room;
    }

    /** Whether a file is a heap dump of any kind, or a part of one. Its head has a character for each byte. */
    public static boolean recognises(String head) {
        return head.startsWith(START) || foreignKind(head).isPresent();
    }

    /** What is said of a dump where only logs are read. */
    public static UnusableFileException noLog(String head) {
        return UnusableFileException.mistaken(foreignKind(head)
                .orElse("is a heap dump, which has no pauses. Open it in the window, or with summary or export"));
    }

    /** Why such a dump cannot be read, worded to follow its name. */
    private static Optional<String> foreignKind(String head) {
        if (head.startsWith(START + "3")) {
            return Optional.of(
                    "is a heap dump of Android, and Pauseline reads those of HotSpot. Open it in Android Studio");
        } else if (head.startsWith("\0\u0012portable heap dump")
                || (head.startsWith("// Version: ") && head.contains("] OBJ "))) {
            return Optional.of(
                    "is a heap dump of OpenJ9, and Pauseline reads those of HotSpot. Open it in Eclipse MAT with IBM's DTFJ plug-in");
        } else if (head.length() > 9 && head.startsWith("\u001c\0\0\0\0") && "!\"#".indexOf(head.charAt(9)) >= 0) {
            return Optional.of(
                    "is only a part of a heap dump, which the JVM had not yet joined when it ended. Take the dump again");
        }
        return Optional.empty();
    }

    /** Reads and analyses it. One that is cut short or damaged counts as far as it goes, if that has any object. */
    public HeapDump read(FoundFile file) throws IOException {
        DecodedStream content = file.decoded();
        Optional<String> foreign = foreignKind(content.head());
        if (foreign.isPresent()) {
            throw UnusableFileException.unreadable(foreign.get());
        }
        DoubleSupplier scanned = file.readAsHeapDump();
        progress.measureBy(() -> SCAN_SHARE * scanned.getAsDouble());
        try {
            return read(progress.working(content.stream()), content::damage, scanned);
        } catch (UncheckedIOException e) {
            throw new RefusedInputException(
                    name.full() + " " + FileProblems.unwrap(e).getMessage() + ".", e);
        } catch (NoRoomException e) {
            throw new RefusedInputException(name.full() + " " + e.getMessage() + ".", e);
        }
    }

    HeapDump read(InputStream stream, Supplier<@Nullable String> packingDamage, DoubleSupplier scanned)
            throws IOException {
        DumpInput in = new DumpInput(stream);
        try (RecordScan scan = new RecordScan(in, soFar -> check(soFar, scanned.getAsDouble()))) {
            Instant takenAt = Instant.EPOCH;
            String damage;
            try {
                takenAt = readHeader(in);
                scan.run();
                in.drain();
                damage = packingDamage.get();
            } catch (EOFException e) {
                damage = Objects.requireNonNullElse(packingDamage.get(), "is cut short");
            } catch (DamagedDumpException e) {
                damage = e.getMessage();
            }
            if (scan.objects.objectCount == 0) {
                throw UnusableFileException.unreadable(
                        (damage == null ? "is incomplete" : damage)
                                + ", and has no object before that. Take the heap dump again, or copy it whole and as binary data");
            } else if (damage == null && !scan.threads.hasRoots()) {
                damage = "is incomplete: it names no root";
            }
            return analyse(scan, in.idBytes(), takenAt, Optional.ofNullable(damage));
        }
    }

    private static Instant readHeader(DumpInput in) throws IOException {
        in.skip(HEADER_BYTES);
        int idBytes = in.s4();
        if (idBytes != Integer.BYTES && idBytes != Long.BYTES) {
            throw in.damage("the size of an address should be");
        }
        in.useIdBytes(idBytes);
        return Instant.ofEpochMilli(in.s8());
    }

    private void check(ObjectScan soFar, double fraction) throws NoRoomException {
        room.check(soFar.objectCount, soFar.slotCount, soFar.pages.size(), fraction);
    }

    private HeapDump analyse(RecordScan scan, int idBytes, Instant takenAt, Optional<String> damage)
            throws IOException {
        check(scan.objects, 1);
        scan.classes.numberOfJdk(CLASS_OF_CLASSES);
        Workspace workspace =
                new Workspace(scan.classes.all().size() + (int) scan.objects.objectCount, room::ints, done -> {
                    progress.measureBy(() -> SCAN_SHARE + (1 - SCAN_SHARE) * done);
                    progress.report();
                });
        Map<Integer, HeapThread> threads = scan.threads.threads();
        DumpSource source = new DumpSource(
                name.brief(),
                takenAt,
                scan.classes
                        .ofJdk("java.util.ImmutableCollections")
                        .flatMap(type -> type.staticValue("SALT32L").or(() -> type.staticValue("SALT"))),
                damage,
                threads.values().stream().filter(HeapThread::ranOutOfMemory).findFirst());
        GraphMaker maker = new GraphMaker(scan, idBytes, workspace);
        if (damage.isEmpty()) {
            workspace.prepare();
        }
        return HeapDump.of(source, maker.make(threads), workspace);
    }
}
