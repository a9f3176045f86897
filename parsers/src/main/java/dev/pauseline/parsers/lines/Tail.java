package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads what is new in a log, a step at a time, and moves on to the next file when the log is rotated. */
public final class Tail implements Closeable {
    /** Is given the files of the log in the order in which they were written. */
    public interface Receiver {
        /**
         * Goes on with another file.
         *
         * @param in at its end whenever there is no more for now
         * @param content finds the same bytes again, whatever the file is called by then
         */
        void open(Path file, InputStream in, Content content);

        /** Reads to the end of the stream as it is now. */
        void read() throws IOException;

        /** The open file is complete, even if its last line has no line end. */
        void endFile() throws IOException;

        /** The open file ends here, and lines may be missing before the next. The warning says why. */
        void gap(String warning) throws IOException;
    }

    private final LogFamily family;
    private final Receiver receiver;
    private final long stepBytes;
    private HeldFile file;
    private boolean gone;

    /**
     * Starts at the first byte of the file, and leaves out the parts that were rotated before.
     *
     * @param isLog tells from a file's first bytes, given as ISO 8859-1 text, whether it can be followed
     * @param stepBytes how much one step reads, unless it finishes a file
     */
    public Tail(Path path, Predicate<String> isLog, long stepBytes, Receiver receiver) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new RefusedInputException(path + " cannot be followed, since it is not a file.");
        }
        if (!isLog.test(FileStart.of(path).text())) {
            throw new RefusedInputException(
                    path + " cannot be followed, since it is not a log as a JVM writes it. Open it instead.");
        }
        this.family = new LogFamily(path, isLog);
        this.receiver = receiver;
        this.stepBytes = stepBytes;
        this.file = hold(new HeldFile(path));
    }

    /** Reads until there is nothing new. */
    public void catchUp() throws IOException {
        boolean more = true;
        while (more) {
            more = step();
        }
    }

    /** False if there was nothing new. */
    public boolean step() throws IOException {
        if (file.isTruncated()) {
            gone = Files.notExists(file.path());
            if (gone) {
                return false;
            }
            followTruncation();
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
            receiver.read();
        }
        return more;
    }

    private void readRest() throws IOException {
        boolean more = true;
        while (more) {
            more = readSome();
        }
    }

    /** Copy-and-truncate leaves the unread lines in a copy beside the file. */
    private void followTruncation() throws IOException {
        boolean copied = false;
        for (Path part : family.parts()) {
            copied = copied || file.moveToCopy(part);
        }
        if (copied) {
            readRest();
        } else {
            receiver.gap("the file was truncated here, so its last lines may be missing");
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
            // The oldest part is overwritten first. If ours is gone, so may be others between it and the next.
            if (!family.isLive(opened.path()) && !family.contains(file)) {
                receiver.gap("the JVM overwrote its log before it was read, so collections may be missing");
            } else {
                receiver.endFile();
            }
        } finally {
            switchTo(opened);
        }
        gone = false;
        return true;
    }

    private void switchTo(HeldFile next) throws IOException {
        HeldFile left = file;
        file = hold(next);
        family.markDone(left.start());
        left.close();
    }

    private HeldFile hold(HeldFile next) {
        receiver.open(next.path(), next.stream(), offset -> family.reopen(next, offset));
        return next;
    }

    /** Whether the file has been taken away, and no other has come in its place yet. */
    public boolean isGone() {
        return gone;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
