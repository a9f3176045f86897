package dev.pauseline.app.window.tabs;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.read.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The read of what the command line names. It begins while JavaFX starts, and the tab on those files takes it over. */
public final class EarlyRead implements ReadListener {
    private static @Nullable EarlyRead waiting;

    final Spool spool = new Spool();
    private final List<Path> paths;
    private final Callable<Input> outcome;
    private volatile ReadListener listener = ReadListener.NONE;

    private EarlyRead(List<Path> paths) {
        this.paths = paths;
        outcome = Background.begin(() -> HeapGuardedReader.readWithDumps(paths, this, spool));
    }

    public static synchronized void begin(List<Path> paths) {
        waiting = new EarlyRead(paths);
    }

    /** Null unless it is of just these files, and nobody has taken it. */
    static synchronized @Nullable EarlyRead take(List<Path> paths) {
        EarlyRead taken = waiting != null && waiting.paths.equals(paths) ? waiting : null;
        waiting = taken == null ? waiting : null;
        return taken;
    }

    /** Tells the listener how the rest of the read goes, and waits for its end. */
    Input await(ReadListener other) throws Exception {
        listener = other;
        return outcome.call();
    }

    @Override
    public void progress(double fraction, Supplier<List<Timeline>> soFar) {
        listener.progress(fraction, soFar);
    }

    @Override
    public boolean isCancelled() {
        return listener.isCancelled();
    }
}
