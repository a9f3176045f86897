package dev.pauseline.parsers.live;

import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.parsers.formats.capture.CaptureSink;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.LogOutput;
import dev.pauseline.parsers.live.sources.ProcessReadings;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.live.sources.TargetOutput;
import dev.pauseline.parsers.spi.LiveSource.State;
import dev.pauseline.parsers.spi.LiveSource.Status;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Records a running JVM into a sink. One thread makes every call to the JVM, and is the only one that a hung JVM can
 * block; whenever it gets an answer again, it goes on to undo what it did. Another passes on what has arrived.
 */
public final class Recorder implements AutoCloseable {
    /** The system property with the seconds that a JVM may stay silent when attaching and detaching. */
    public static final String TIMEOUT_PROPERTY = "pauseline.attach.timeout";

    private static final long DEFAULT_TIMEOUT_SECONDS = 12;
    private static final long SAMPLE_MILLIS = 1000;
    private static final long PUMP_MILLIS = 200;
    private static final long SILENT_SECONDS = 4;
    private static final long EXIT_MILLIS = 2000;

    private final Target target;
    private final EntryQueue entries;
    private final long timeoutSeconds = Long.getLong(TIMEOUT_PROPERTY, DEFAULT_TIMEOUT_SECONDS);
    private final Thread caller;
    private final Thread exitHook = new Thread(this::close, "pauseline-detach");
    private final CompletableFuture<TargetSession> ready = new CompletableFuture<>();
    private final Semaphore wakeUp = new Semaphore(0);
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable TargetSession session;
    private volatile RecordingOptions options;
    private volatile boolean stopping;
    private volatile long lastAnswerNanos = System.nanoTime();
    private volatile @Nullable Status finalStatus;
    private volatile @Nullable String failure;
    private TargetOutput output = TargetOutput.NONE;

    private Recorder(Target target, RecordingOptions options, CaptureSink sink) {
        this.target = target;
        this.options = options;
        this.entries = new EntryQueue(sink);
        this.caller = daemon(this::call, "pauseline-jmx");
    }

    /** Returns once the recording runs, which takes seconds. */
    public static Recorder start(Target target, RecordingOptions options, CaptureSink sink)
            throws RefusedInputException {
        Recorder recorder = new Recorder(target, options, sink);
        Runtime.getRuntime().addShutdownHook(recorder.exitHook);
        recorder.caller.start();
        recorder.awaitReady();
        daemon(recorder::pump, "pauseline-entries").start();
        return recorder;
    }

    /** The main class and the target, as in "Orders (pid 4312)". */
    String title() {
        String main = Objects.requireNonNull(session).jvm().get(Entry.Property.MAIN_CLASS);
        String simple = main.matches(".*\\.([jw]ar|java)") ? main : main.substring(main.lastIndexOf('.') + 1);
        return simple.isEmpty() ? target.name() : Failures.oneLine(simple) + " (" + target.name() + ")";
    }

    public RecordingDepth detail() {
        return Objects.requireNonNull(session).detail();
    }

    public Sampling sampling() {
        return Objects.requireNonNull(session).sampling();
    }

    /** The JDK feature release, or 0 if it is not known. */
    public int release() {
        return Objects.requireNonNull(session).jvm().release();
    }

    HeapInspector inspector() {
        TargetSession opened = Objects.requireNonNull(session);
        return new HeapInspector(target, opened.jvm(), opened.connection(), entries);
    }

    RecordingOptions options() {
        return options;
    }

    /** {@link #detail} and {@link #sampling} tell when the JVM has been changed to suit. */
    void changeOptions(RecordingOptions other) {
        options = other;
        wakeUp.release();
    }

    public Status status() {
        Status last = finalStatus;
        if (last != null) {
            return last;
        }
        long silent = silentSeconds();
        return silent < SILENT_SECONDS
                ? new Status(State.RUNNING, "Attached to " + target.name() + ".")
                : new Status(
                        State.WAITING,
                        target.name() + " has not answered for " + silent + " s. It may be in a long pause, or hang.");
    }

    /** Why the recording could not be stored, if that is what ended it. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether the recording has ended, after waiting up to this long for that. */
    public boolean awaitEnd(Duration limit) throws InterruptedException {
        return ended.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        stop();
        try {
            // A JVM that has not been changed yet is not worth waiting for.
            if (session != null) {
                TimeUnit.SECONDS.timedJoin(caller, timeoutSeconds);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        end("Detached from " + target.name() + ", which does not answer.");
    }

    private void awaitReady() throws RefusedInputException {
        try {
            while (!isReady()) {
                if (silentSeconds() >= timeoutSeconds) {
                    giveUp();
                    throw new RefusedInputException(target.name() + " did not answer within " + timeoutSeconds
                            + " s. It may hang, be overloaded or be out of reach.");
                }
            }
        } catch (ExecutionException e) {
            close();
            throw Failures.toConnect(target, Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            giveUp();
            Thread.currentThread().interrupt();
            throw new RefusedInputException("Attaching to " + target.name() + " was cancelled.", e);
        }
    }

    private boolean isReady() throws ExecutionException, InterruptedException {
        try {
            ready.get(PUMP_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    private long silentSeconds() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - lastAnswerNanos);
    }

    private void giveUp() {
        stop();
        // The exit hook stays only while there is something to undo.
        if (session == null) {
            end("Not attached.");
        }
    }

    private void stop() {
        stopping = true;
        wakeUp.release();
    }

    private void call() {
        String outcome = "Detached from " + target.name() + ".";
        try (TargetSession opened =
                TargetSession.open(target, options.exactPauses(), entries, () -> lastAnswerNanos = System.nanoTime())) {
            session = opened;
            if (!stopping) {
                begin(opened);
                record(opened);
            }
        } catch (IOException | RuntimeException | InterruptedException | OutOfMemoryError e) {
            boolean gone =
                    !stopping && ready.isDone() && target instanceof Target.Local local && exitsSoon(local.pid());
            outcome = stopping ? outcome : lost(gone, e);
            recover();
            if (gone) {
                entries.gone();
            }
            Optional<OutOfMemoryField> exhausted = stopping || !ready.isDone()
                    ? Optional.empty()
                    : output.outOfMemory().or(() -> Failures.outOfMemoryIn(e));
            exhausted.ifPresent(entries::outOfMemory);
            outcome += exhausted.isPresent() ? " It had an OutOfMemoryError." : "";
            ready.completeExceptionally(e);
        } catch (LinkageError e) {
            ready.completeExceptionally(
                    new RefusedInputException("This Java runtime cannot attach to JVMs. Run Pauseline on a JDK.", e));
        }
        end(outcome);
    }

    private void begin(TargetSession opened) throws RefusedInputException {
        try {
            entries.begin(opened.jvm());
        } catch (IOException e) {
            throw new RefusedInputException(notStored(e), e);
        }
    }

    private void record(TargetSession opened) throws IOException, InterruptedException {
        output = TargetOutput.of(target);
        opened.start(options);
        ProcessReadings process =
                new ProcessReadings(target, opened.jvm(), opened.commands(), opened.connection(), entries);
        while (!stopping) {
            opened.follow(options);
            opened.sample();
            process.readIfDue();
            output.age();
            ready.complete(opened);
            if (wakeUp.tryAcquire(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
                wakeUp.drainPermits();
            }
        }
        process.read();
        opened.stop();
    }

    private String lost(boolean gone, Throwable cause) {
        return gone
                ? target.name() + " has exited."
                : "The connection to " + target.name() + " was lost (" + Failures.reason(cause) + ").";
    }

    /** A JVM closes its sockets a moment before it is gone. */
    private static boolean exitsSoon(long pid) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(EXIT_MILLIS);
        while (LinuxProcess.isRunning(pid) && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
        return !LinuxProcess.isRunning(pid);
    }

    private void recover() {
        TargetSession opened = session;
        if (opened != null) {
            opened.recover();
        }
    }

    private void pump() {
        try {
            while (!ended.await(PUMP_MILLIS, TimeUnit.MILLISECONDS)) {
                entries.pump();
            }
        } catch (IOException | RuntimeException | InterruptedException | OutOfMemoryError e) {
            failure = notStored(e);
            close();
        }
    }

    private synchronized void end(String outcome) {
        if (finalStatus != null) {
            return;
        }
        try {
            entries.finish();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            failure = notStored(e);
        }
        TargetSession opened = session;
        String leftover = opened != null && opened.hasLog()
                ? " Its temporary GC log could not be removed. It stays under " + LogOutput.MAX_MEGABYTES
                        + " MB, and the next attach removes it."
                : "";
        leftover += opened != null && opened.hasRecording()
                ? " If it still runs, the next attach removes its temporary flight recording."
                : "";
        finalStatus = new Status(State.ENDED, failure().orElse(outcome) + leftover, !stopping || failure != null);
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException e) {
            // Pauseline is exiting, and the hook is running.
        }
    }

    private String notStored(Throwable cause) {
        return "The recording of " + target.name() + " cannot be stored: " + Failures.reason(cause) + ".";
    }

    private static Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
