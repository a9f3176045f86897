package dev.pauseline.parsers.input;

import java.io.IOException;
import java.io.InputStream;

/** Tells an observer of the bytes that pass. */
final class CountedStream extends BulkStream {
    interface Observer {
        void passed(int bytes) throws IOException;
    }

    private final InputStream in;
    private final Observer observer;
    private long count;

    CountedStream(InputStream in, Observer observer) {
        this.in = in;
        this.observer = observer;
    }

    long count() {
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
