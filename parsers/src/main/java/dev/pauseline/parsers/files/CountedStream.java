package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;

/** Tells an observer of the bytes that pass. */
public final class CountedStream extends BulkStream {
    public interface Observer {
        void passed(int bytes) throws IOException;
    }

    private final InputStream in;
    private final Observer observer;
    private long count;

    public CountedStream(InputStream in, Observer observer) {
        this.in = in;
        this.observer = observer;
    }

    public long count() {
        return count;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        if (read > 0) {
            count += read;
            observer.passed(read);
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
