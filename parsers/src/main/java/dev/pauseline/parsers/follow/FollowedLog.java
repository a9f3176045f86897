package dev.pauseline.parsers.follow;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.read.GrowingLog;
import dev.pauseline.parsers.spi.LiveSource;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Follows a growing log as {@code tail -F} does, from the file's first line. There are no runs until a GC line. */
public final class FollowedLog implements LiveSource {
    private static final long POLL_MILLIS = 200;
    private static final long MAX_KEPT_BYTES = 512L << 20;

    private final Path path;
    private final GrowingLog log;
    private final Tail tail;
    private final Thread thread = new Thread(this::follow, "follow-log");
    private final CountDownLatch closing = new CountDownLatch(1);
    private volatile List<Timeline> runs = List.of();
    private volatile Status status;

    private FollowedLog(Path path) throws IOException {
        this.path = path;
        this.log = new GrowingLog(
                path, Math.min(MAX_KEPT_BYTES, Runtime.getRuntime().maxMemory() / 4));
        this.tail = log.follow(path);
        this.status = new Status(State.RUNNING, "Following " + path.getFileName() + ".");
    }

    /** Returns at once. A file that is missing, unreadable or packed is refused. */
    public static FollowedLog start(Path path) throws RefusedInputException {
        try {
            FollowedLog followed = new FollowedLog(path);
            followed.thread.setDaemon(true);
            followed.thread.start();
            return followed;
        } catch (IOException e) {
            throw FileProblems.explain(path.toString(), e);
        }
    }

    @Override
    public List<Timeline> runs() {
        return runs;
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public void close() {
        closing.countDown();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow() {
        String ending = "Stopped following " + path.getFileName() + ".";
        try (tail) {
            poll();
        } catch (IOException e) {
            ending = FileProblems.explain(path.toString(), e).getMessage() + " " + ending;
        } catch (OutOfMemoryError e) {
            ending = "Pauseline's heap is full. " + ending;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            status = new Status(State.ENDED, ending, closing.getCount() > 0);
        }
    }

    private void poll() throws IOException, InterruptedException {
        boolean unsettled = false;
        long waitMillis = 0;
        while (!closing.await(waitMillis, TimeUnit.MILLISECONDS)) {
            boolean grew = tail.step();
            // The last event is probably complete once a whole wait has brought no new line.
            boolean settles = unsettled && !grew && waitMillis > 0;
            if (settles) {
                log.settle();
            }
            if (grew || settles) {
                runs = log.runs();
                unsettled = grew;
            }
            status = describe();
            waitMillis = grew ? 0 : POLL_MILLIS;
        }
    }

    private Status describe() {
        if (tail.isGone()) {
            return new Status(State.WAITING, path.getFileName() + " is gone. Waiting for it to come back.");
        }
        return runs.isEmpty()
                ? new Status(State.WAITING, "Waiting for the first GC line in " + path.getFileName() + ".")
                : new Status(State.RUNNING, "Following " + path.getFileName() + ".");
    }
}
