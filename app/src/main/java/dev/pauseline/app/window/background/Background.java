package dev.pauseline.app.window.background;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Runs work off the FX thread, and hands its outcome back on it. */
public final class Background {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "pauseline-background");
        thread.setDaemon(true);
        return thread;
    });

    private Background() {}

    public static <T> void run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        THREADS.execute(() -> {
            try {
                T result = work.call();
                Platform.runLater(() -> done.accept(result));
            } catch (Throwable failure) {
                Platform.runLater(() -> failed.accept(failure));
            }
        });
    }

    /** Passes a failure that nobody planned for to the window's message for unexpected errors. */
    public static void unexpected(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
