package dev.pauseline.app.window.background;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Runs work off the FX thread, and hands its outcome back on it. Nothing else in the window starts a thread. */
public final class Background {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "pauseline-background");
        thread.setDaemon(true);
        return thread;
    });

    /** Has one party for each clean-up that is running, and one for the thread that waits for them. */
    private static final Phaser CLEAN_UPS = new Phaser(1);

    /** Work that was started. */
    public interface Job {
        /** Interrupts the work, whose outcome is still handed back. Work that has not begun is dropped. */
        void interrupt();
    }

    private Background() {}

    /** The program may exit without waiting for this work. */
    public static <T> Job run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        FutureTask<?> task = new FutureTask<>(() -> handBack(work, done, failed), true);
        THREADS.execute(task);
        return () -> task.cancel(true);
    }

    /** For work that begins before JavaFX has started. What it returns waits for the work, and ends as that did. */
    public static <T> Callable<T> begin(Callable<T> work) {
        Future<T> outcome = THREADS.submit(work);
        return () -> {
            try {
                return outcome.get();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof Exception cause ? cause : e;
            }
        };
    }

    private static <T> void handBack(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        try {
            T result = work.call();
            Platform.runLater(() -> done.accept(result));
        } catch (Throwable failure) {
            Platform.runLater(() -> failed.accept(failure));
        }
    }

    /** For work that must end before the program exits, such as taking our log out of an attached JVM. */
    public static void cleanUp(Runnable work) {
        CLEAN_UPS.register();
        THREADS.execute(() -> {
            try {
                work.run();
            } finally {
                CLEAN_UPS.arriveAndDeregister();
            }
        });
    }

    /** Waits until every clean-up has ended. For one thread only, once the window is hidden. */
    public static void awaitCleanUps() {
        CLEAN_UPS.arriveAndAwaitAdvance();
    }

    /** For work that must be done if the process is told to end. Returns what calls it off. */
    public static Runnable atExit(Runnable work) {
        Thread hook = new Thread(work, "pauseline-exit");
        Runtime.getRuntime().addShutdownHook(hook);
        return () -> {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyExiting) {
                // The work is under way.
            }
        };
    }

    /** Passes a failure that nobody planned for to the window's message for unexpected errors. */
    public static void unexpected(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
