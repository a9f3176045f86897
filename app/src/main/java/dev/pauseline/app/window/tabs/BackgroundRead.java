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
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** One read of some files, off the FX thread. Once it is cancelled, its observer hears no more. */
final class BackgroundRead implements ReadListener {
    private static final long SNAPSHOT_NANOS = TimeUnit.MILLISECONDS.toNanos(700);
    private static final int FRAMES_TO_FIRST_CHARTS = 3;

    /** A read that is this far at its first report ends soon. Drawing and judging a part would only hold up the whole. */
    private static final double SHORT_READ = 0.1;

    /** To draw and judge a part takes a good share of the time that it took to read. So parts come ever more rarely. */
    private static final int SPARE_CORES = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    /** Called on the FX thread. */
    interface Observer {
        /** From 0 to 1, or NaN if the size is unknown. */
        void progressed(double fraction);

        default void partlyRead(List<Timeline> soFar) {}

        void read(Input input);

        void failed(Throwable failure);
    }

    private final Observer observer;
    private volatile boolean cancelled;
    private volatile boolean snapshotWaiting;
    private final long started = System.nanoTime();
    private boolean reported;
    private boolean firstShown;
    private long nextSnapshot = started;

    BackgroundRead(Observer observer) {
        this.observer = observer;
    }

    void start(List<Path> paths, @Nullable Spool spool) {
        run(() -> HeapGuardedReader.readWithDumps(paths, this, spool));
    }

    void takeOver(EarlyRead early) {
        run(() -> early.await(this));
    }

    private void run(Callable<Input> read) {
        Background.run(read, unlessCancelled(observer::read), unlessCancelled(observer::failed));
    }

    void cancel() {
        cancelled = true;
    }

    @Override
    public void progress(double fraction, Supplier<List<Timeline>> soFar) {
        Platform.runLater(() -> unlessCancelled(observer::progressed).accept(fraction));
        if (!reported && fraction > SHORT_READ) {
            nextSnapshot = System.nanoTime() + 2 * SNAPSHOT_NANOS;
        }
        reported = true;
        if (!snapshotWaiting && System.nanoTime() - nextSnapshot >= 0 && !(firstShown && endsSoon(fraction))) {
            snapshotWaiting = true;
            nextSnapshot = System.nanoTime() + Math.max(SNAPSHOT_NANOS, (System.nanoTime() - started) / SPARE_CORES);
            List<Timeline> runs = soFar.get();
            Platform.runLater(() -> {
                unlessCancelled(observer::partlyRead).accept(runs);
                snapshotWaiting = false;
            });
            if (!runs.isEmpty() && !firstShown) {
                firstShown = true;
                awaitFirstCharts();
            }
        }
    }

    /** Whether the read will be over before the next part would be due. */
    private static boolean endsSoon(double fraction) {
        return fraction > SPARE_CORES / (SPARE_CORES + 1.0);
    }

    /** Building the first charts is slow, and on two cores twice as slow beside a read, so the read gives way. */
    private static void awaitFirstCharts() {
        CountDownLatch frames = new CountDownLatch(FRAMES_TO_FIRST_CHARTS);
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                frames.countDown();
                if (frames.getCount() == 0) {
                    stop();
                }
            }
        }.start());
        try {
            boolean unused = frames.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> Consumer<T> unlessCancelled(Consumer<T> action) {
        return value -> {
            if (!cancelled) {
                action.accept(value);
            }
        };
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }
}
