package dev.pauseline.parsers.files;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps content that cannot be read again where it came from, one file after another in a {@link TemporaryFile}. That
 * is made when it is first needed, and removed when the last owner closes the spool.
 */
public final class Spool implements AutoCloseable {
    private @Nullable TemporaryFile file;
    private int owners = 1;
    private long size;

    /** Adds an owner, who must close it too. */
    public synchronized Spool share() {
        owners++;
        return this;
    }

    @Override
    public synchronized void close() {
        if (--owners == 0 && file != null) {
            file.close();
            file = null;
        }
    }

    /** Room for a changed copy of a file, once the walk has ended. */
    public Scratch scratch(FileName name) {
        return startCopy(name);
    }

    /** Starts the copy of a file. Only the newest copy may grow. */
    synchronized Copy startCopy(FileName name) {
        return new Copy(name, size);
    }

    /** One file's content, as far as it has been copied. */
    final class Copy implements Scratch {
        private final FileName name;
        private final long start;
        private volatile long length;

        private Copy(FileName name, long start) {
            this.name = name;
            this.start = start;
        }

        long length() {
            return length;
        }

        /** The stream, with all that is read from it added to this copy. Closing it leaves the stream open. */
        InputStream filling(InputStream in) {
            return new BulkStream() {
                @Override
                public int read(byte[] buffer, int offset, int wanted) throws IOException {
                    // Full buffers keep the writes few, even if the stream gives a line at a time.
                    int count = in.readNBytes(buffer, offset, wanted);
                    if (count == 0) {
                        return wanted == 0 ? 0 : -1;
                    }
                    append(buffer, offset, count);
                    return count;
                }
            };
        }

        @Override
        public long add(byte[] bytes) throws RefusedInputException {
            append(bytes, 0, bytes.length);
            return length - bytes.length;
        }

        void append(byte[] buffer, int offset, int count) throws RefusedInputException {
            synchronized (Spool.this) {
                try {
                    openFile().write(start + length, buffer, offset, count);
                } catch (IOException e) {
                    throw new RefusedInputException(
                            name.full() + " needs a temporary copy, which cannot be written in "
                                    + System.getProperty("java.io.tmpdir") + " (" + e.getMessage()
                                    + "). Make room there, or open the log as a plain file.",
                            e);
                }
                size = start + length + count;
                length = size - start;
            }
        }

        /** Gives its room to the next copy. */
        void discard() {
            synchronized (Spool.this) {
                size = start;
                length = 0;
            }
        }

        @Override
        public InputStream open(long from) {
            return new BulkStream() {
                private long position = from;

                @Override
                public int read(byte[] buffer, int offset, int wanted) throws IOException {
                    if (position >= length) {
                        return -1;
                    }
                    int count = (int) Math.min(wanted, length - position);
                    synchronized (Spool.this) {
                        openFile().readFully(start + position, buffer, offset, count);
                    }
                    position += count;
                    return count;
                }
            };
        }
    }

    private synchronized TemporaryFile openFile() throws IOException {
        if (owners <= 0) {
            throw UnusableFileException.notKept();
        }
        if (file == null) {
            file = new TemporaryFile();
        }
        return file;
    }
}
