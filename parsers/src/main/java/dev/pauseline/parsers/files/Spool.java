package dev.pauseline.parsers.files;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * A private temporary file that holds content which cannot be read again where it came from. Except on Windows it has
 * no name once it is open, so it goes with the last timeline that refers to it, however the process ends.
 */
public final class Spool {
    private @Nullable RandomAccessFile file;
    private long size;

    public long size() {
        return size;
    }

    /** Copies a stream to the end of the spool. */
    public Content add(InputStream in, FileName name) throws IOException {
        long start = size;
        byte[] buffer = new byte[1 << 16];
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            try {
                append(buffer, length);
            } catch (IOException e) {
                throw noRoom(name, e);
            }
        }
        long end = size;
        return offset -> new Region(start + offset, end);
    }

    public static RefusedInputException noRoom(FileName name, IOException cause) {
        return new RefusedInputException(
                name.full() + " needs a temporary copy, which cannot be written in "
                        + System.getProperty("java.io.tmpdir") + " (" + cause.getMessage()
                        + "). Make room there, or open the log as a plain file.",
                cause);
    }

    /** Gives up what was added since the spool had this size. */
    public void rewind(long earlierSize) {
        size = earlierSize;
    }

    public synchronized void discard() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            // Nothing in it is needed any more.
        }
        file = null;
    }

    private synchronized void append(byte[] buffer, int length) throws IOException {
        if (file == null) {
            File created = Files.createTempFile("pauseline-", ".spool").toFile();
            file = new RandomAccessFile(created, "rw");
            if (!created.delete()) {
                created.deleteOnExit();
            }
        }
        file.seek(size);
        file.write(buffer, 0, length);
        size += length;
    }

    private synchronized int readAt(long position, byte[] buffer, int offset, int length) throws IOException {
        if (file == null) {
            throw UnusableFileException.unreadable("was not kept after it was read");
        }
        file.seek(position);
        return file.read(buffer, offset, length);
    }

    private final class Region extends BulkStream {
        private final long end;
        private long position;

        Region(long start, long end) {
            this.position = start;
            this.end = end;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (position >= end) {
                return -1;
            }
            int read = readAt(position, buffer, offset, (int) Math.min(length, end - position));
            position += Math.max(read, 0);
            return read;
        }
    }
}
