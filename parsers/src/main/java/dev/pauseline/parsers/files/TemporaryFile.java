package dev.pauseline.parsers.files;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.CompletionHandler;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * A private file in {@code java.io.tmpdir}, for any thread. The system removes it when it is closed or the process
 * ends, on Windows too.
 */
public final class TemporaryFile implements Closeable {
    /** Work that opens its file by name. */
    public interface PathUser {
        void use(Path path) throws IOException;
    }

    /** A FileChannel would close for good when one thread that uses it is interrupted. This kind does not. */
    private final AsynchronousFileChannel channel;

    public TemporaryFile() throws IOException {
        Path path = create();
        try {
            channel = AsynchronousFileChannel.open(
                    path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            Files.deleteIfExists(path);
            throw e;
        }
    }

    /** Lends an empty file that has a name, until the call returns. It stays behind if the process is killed. */
    public static void withPath(PathUser user) throws IOException {
        Path path = create();
        path.toFile().deleteOnExit();
        try {
            user.use(path);
        } finally {
            Files.deleteIfExists(path);
        }
    }

    /** An empty file to map into memory. The mapping outlasts the channel, and the file goes with the last of them. */
    public static FileChannel forMapping() throws IOException {
        return FileChannel.open(
                create(), StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }

    private static Path create() throws IOException {
        return Files.createTempFile("pauseline-", null);
    }

    public void write(long position, byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            Transfer transfer = new Transfer();
            channel.write(ByteBuffer.wrap(bytes, offset + done, length - done), position + done, this, transfer);
            done += transfer.await();
        }
    }

    public void readFully(long position, byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            Transfer transfer = new Transfer();
            channel.read(ByteBuffer.wrap(bytes, offset + done, length - done), position + done, this, transfer);
            done += transfer.await();
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            // Nothing in it is needed any more.
        }
    }

    /** One read or write. Waiting for it ignores an interrupt, and leaves that for the caller to see. */
    private static final class Transfer implements CompletionHandler<Integer, TemporaryFile> {
        private final CompletableFuture<Integer> result = new CompletableFuture<>();

        @Override
        public void completed(Integer bytes, TemporaryFile file) {
            result.complete(bytes);
        }

        @Override
        public void failed(Throwable failure, TemporaryFile file) {
            result.completeExceptionally(failure);
        }

        int await() throws IOException {
            try {
                int bytes = result.join();
                if (bytes < 0) {
                    throw new EOFException();
                }
                return bytes;
            } catch (CompletionException e) {
                throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
            }
        }
    }
}
