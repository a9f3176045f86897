package dev.pauseline.parsers.follow;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.read.GrowingLog;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads what is new in a log, a step at a time, and moves on to the next file when the log is rotated. */
final class Tail implements Closeable {
    private static final int STEP_BYTES = 4 << 20;

    private final LogFamily family;
    private final GrowingLog log;
    private final long stepBytes;
    private HeldFile file;
    private boolean gone;

    Tail(Path path, long keptBytes) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new RefusedInputException(path + " cannot be followed, since it is not a file.");
        }
        if (!GrowingLog.isFollowable(FileStart.of(path).text())) {
            throw new RefusedInputException(
                    path + " cannot be followed, since it is not a log as a JVM writes it. Open it instead.");
        }
        family = new LogFamily(path);
        log = new GrowingLog(path, keptBytes);
        stepBytes = Math.min(STEP_BYTES, keptBytes / GrowingLog.CHECKPOINTS);
        file = hold(new HeldFile(path));
    }

    /** False if there was nothing new. */
    boolean step() throws IOException {
        if (file.isTruncated()) {
            gone = Files.notExists(file.path());
            if (gone) {
                return false;
            }
            startOver();
        }
        if (readSome()) {
            gone = false;
            return true;
        }
        gone = !family.isLive(file.path()) || !file.isAtItsPath();
        return gone && moveOn();
    }

    private boolean readSome() throws IOException {
        boolean more = file.allow(stepBytes);
        if (more) {
            log.read();
        }
        return more;
    }

    private void readRest() throws IOException {
        boolean more = true;
        while (more) {
            more = readSome();
        }
    }

    private void startOver() throws IOException {
        boolean copied = false;
        for (Path part : family.parts()) {
            copied = copied || file.moveToCopy(part);
        }
        if (copied) {
            readRest();
        } else {
            log.breakOff("the file was truncated here, so its last lines may be missing");
        }
        switchTo(new HeldFile(file.path()));
    }

    private boolean moveOn() throws IOException {
        Optional<Path> next = family.after(file);
        if (next.isEmpty()) {
            return false;
        }
        HeldFile opened;
        try {
            opened = new HeldFile(next.get());
        } catch (NoSuchFileException e) {
            return false;
        }
        // Another rotation since the choice would leave a part between the two files.
        if (!family.after(file).equals(next)) {
            opened.close();
            return true;
        }
        try {
            readRest();
            log.endLine();
        } finally {
            switchTo(opened);
        }
        gone = false;
        return true;
    }

    private void switchTo(HeldFile next) throws IOException {
        HeldFile left = file;
        file = hold(next);
        family.markDone(left.opening());
        left.close();
    }

    private HeldFile hold(HeldFile next) {
        log.open(next.path(), next.stream(), offset -> family.reopen(next, offset));
        return next;
    }

    /** Whether the file has been taken away, and no other has come in its place yet. */
    boolean isGone() {
        return gone;
    }

    void settle() {
        log.settle();
    }

    List<Timeline> runs() {
        return log.runs();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
