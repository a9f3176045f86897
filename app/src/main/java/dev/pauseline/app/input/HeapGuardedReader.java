package dev.pauseline.app.input;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.overlay.OverlayQuestion;
import dev.pauseline.parsers.overlay.OverlayReader;
import dev.pauseline.parsers.read.Input;
import dev.pauseline.parsers.read.InputReader;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads files, but stops short of a full heap, where the collector would thrash and any thread could be the one to
 * fail. The library leaves this to us, since it does not own the heap that it runs in.
 */
public final class HeapGuardedReader {
    /** The share of the heap that may be in use after a collection; statistics and charts need the rest. */
    private static final double HEAP_SHARE = 0.85;

    private static final int REPORTS_BETWEEN_COLLECTIONS = 8;

    private HeapGuardedReader() {}

    /** One timeline for each JVM run, oldest first; never none. */
    public static List<Timeline> read(List<Path> paths) throws RefusedInputException {
        return read(paths, ReadListener.NONE, null);
    }

    /** With a spool, the raw lines of packed and piped input can be read until the caller closes it. */
    public static List<Timeline> read(List<Path> paths, ReadListener listener, @Nullable Spool spool)
            throws RefusedInputException {
        return guarded(
                paths,
                listener,
                guard -> spool == null ? InputReader.read(paths, guard) : InputReader.read(paths, guard, spool));
    }

    /** Reads heap dumps too, so there may be no run. */
    public static Input readWithDumps(List<Path> paths, ReadListener listener, @Nullable Spool spool)
            throws RefusedInputException {
        return guarded(paths, listener, guard -> InputReader.readWithDumps(paths, guard, spool));
    }

    /** The runs that it is for can settle a zone or a date that the file leaves open. */
    public static Overlay readOverlay(OverlaySource source, List<Timeline> runs, ReadListener listener)
            throws RefusedInputException, OverlayQuestion {
        return guarded(List.of(Path.of(source.file())), listener, guard -> OverlayReader.read(source, runs, guard));
    }

    /** Reads no further than it takes to tell. */
    public static boolean holdsGcData(Path file) {
        class FirstRun implements ReadListener {
            boolean found;

            @Override
            public void progress(double fraction, Supplier<List<Timeline>> soFar) {
                found |= !soFar.get().isEmpty();
            }

            @Override
            public boolean isCancelled() {
                return found;
            }
        }
        try {
            return !read(List.of(file), new FirstRun(), null).isEmpty();
        } catch (CancellationException found) {
            return true;
        } catch (RefusedInputException somethingElse) {
            return false;
        }
    }

    /** Whether it is one or has one inside, or cannot be looked through. It reads no dump. */
    public static boolean mayHoldHeapDump(Path file) {
        return InputReader.whichAreDumps(file).orElse(Set.of(true)).contains(true);
    }

    /** Plain or packed, and with nothing beside it. */
    public static boolean isHeapDump(Path file) {
        return InputReader.whichAreDumps(file).equals(Optional.of(Set.of(true)));
    }

    private interface Read<T, E extends Exception> {
        T with(ReadListener guard) throws RefusedInputException, E;
    }

    private static <T, E extends Exception> T guarded(List<Path> paths, ReadListener listener, Read<T, E> read)
            throws RefusedInputException, E {
        Guard guard = new Guard(listener);
        try {
            return read.with(guard);
        } catch (CancellationException e) {
            if (guard.full) {
                throw tooLarge(paths);
            }
            throw e;
        } catch (OutOfMemoryError e) {
            // All that the read held is garbage by now.
            throw tooLarge(paths);
        }
    }

    private static RefusedInputException tooLarge(List<Path> paths) {
        long megabytes = Runtime.getRuntime().maxMemory() / Limits.MB;
        return new RefusedInputException(
                InputReader.nameOf(paths) + " holds more than fits in Pauseline's heap of " + megabytes
                        + " MB. Give it more, as with JAVA_TOOL_OPTIONS=-Xmx" + (megabytes / 256 + 1)
                        + "g, or open less at once.");
    }

    /** Looks at the heap at each report of progress, and cancels the read if a collection leaves it full. */
    private static final class Guard implements ReadListener {
        private final ReadListener listener;
        private int reportsUntilCollection;
        private boolean full;

        Guard(ReadListener listener) {
            this.listener = listener;
        }

        @Override
        public void progress(double fraction, Supplier<List<Timeline>> soFar) {
            if (--reportsUntilCollection <= 0 && isHeapFull()) {
                reportsUntilCollection = REPORTS_BETWEEN_COLLECTIONS;
                System.gc();
                full = isHeapFull();
            }
            if (!full) {
                listener.progress(fraction, soFar);
            }
        }

        @Override
        public boolean isCancelled() {
            return full || listener.isCancelled();
        }

        private static boolean isHeapFull() {
            Runtime runtime = Runtime.getRuntime();
            return (double) (runtime.totalMemory() - runtime.freeMemory()) > HEAP_SHARE * (double) runtime.maxMemory();
        }
    }
}
