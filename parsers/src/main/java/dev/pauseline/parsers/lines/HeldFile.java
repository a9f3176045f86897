package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.files.BulkStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file that is being followed, held open so that it can be read to its end after a rename. A channel, unlike
 * java.io's files, does not stop the JVM from renaming its log on Windows.
 */
final class HeldFile implements Closeable {
    private static final int REMEMBERED_BYTES = 1024;

    private final Path path;
    private final @Nullable Object key;
    private FileChannel channel;
    private long position;
    private long allowance;
    private byte[] lastBytes = new byte[0];
    private volatile FileStart start;

    HeldFile(Path path) throws IOException {
        this.path = path;
        this.key = keyOf(path);
        this.channel = FileChannel.open(path);
        this.start = FileStart.of(bytesAt(channel, 0, FileStart.BYTES));
    }

    /** The name under which it was opened. */
    Path path() {
        return path;
    }

    /** Safe on any thread. */
    FileStart start() {
        return start;
    }

    /** Gives the bytes that {@link #allow} lets through, and then ends until more are allowed. */
    InputStream stream() {
        return new BulkStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return readNext(buffer, offset, length);
            }
        };
    }

    /** Lets the stream give up to this many new bytes. False if the file has none. */
    boolean allow(long bytes) throws IOException {
        allowance = Math.min(bytes, channel.size() - position);
        if (allowance > 0 && start.text().length() < FileStart.BYTES) {
            start = FileStart.of(bytesAt(channel, 0, FileStart.BYTES));
        }
        return allowance > 0;
    }

    private int readNext(byte[] buffer, int offset, int length) throws IOException {
        int wanted = (int) Math.min(length, allowance);
        int count = wanted <= 0 ? -1 : channel.read(ByteBuffer.wrap(buffer, offset, wanted), position);
        if (count > 0) {
            position += count;
            allowance -= count;
            int fresh = Math.min(count, REMEMBERED_BYTES);
            int kept = Math.min(lastBytes.length, REMEMBERED_BYTES - fresh);
            byte[] latest = Arrays.copyOfRange(lastBytes, lastBytes.length - kept, lastBytes.length + fresh);
            System.arraycopy(buffer, offset + count - fresh, latest, kept, fresh);
            lastBytes = latest;
        }
        return count;
    }

    /** Compares bytes, not sizes: a truncated file may have grown again, or been filled up with NULs. */
    boolean isTruncated() throws IOException {
        return !hasLastBytes(channel);
    }

    /** Goes on in another file if that is a copy of what was read, as copy-and-truncate leaves. */
    boolean moveToCopy(Path file) throws IOException {
        try (FileChannel copy = FileChannel.open(file)) {
            if (!hasLastBytes(copy)) {
                return false;
            }
        } catch (IOException e) {
            return false;
        }
        channel.close();
        channel = FileChannel.open(file);
        return true;
    }

    /** Whether the name it was opened under still leads to it. */
    boolean isAtItsPath() throws IOException {
        try {
            if (key != null) {
                return key.equals(keyOf(path));
            }
            // Windows gives no file keys.
            try (FileChannel named = FileChannel.open(path)) {
                return hasLastBytes(named);
            }
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private boolean hasLastBytes(FileChannel file) throws IOException {
        return Arrays.equals(bytesAt(file, position - lastBytes.length, lastBytes.length), lastBytes);
    }

    private static @Nullable Object keyOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    private static byte[] bytesAt(FileChannel file, long offset, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = file.read(bytes, offset + bytes.position());
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
