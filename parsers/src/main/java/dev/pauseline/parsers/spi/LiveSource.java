package dev.pauseline.parsers.spi;

import dev.pauseline.model.Timeline;
import java.util.List;

/** A source that grows: an attached JVM or a followed log. It works on its own threads. */
public interface LiveSource extends AutoCloseable {
    /**
     * What a source is doing, with a sentence for the user.
     *
     * @param isLost whether it has ended without being closed
     */
    record Status(State state, String message, boolean isLost) {
        public Status(State state, String message) {
            this(state, message, false);
        }
    }

    enum State {
        RUNNING,
        /** Nothing is arriving, but it may yet: the target hangs, or the file is gone. */
        WAITING,
        /** The target has exited or the source was closed. The data so far stays. */
        ENDED
    }

    /** The runs so far, oldest first. Never blocks, and gives the same list object until something changes. */
    List<Timeline> runs();

    /** Never blocks. */
    Status status();

    /** Stops, and undoes what the source changed. It can take seconds, so keep it off a UI thread. */
    @Override
    void close();

    /** After {@link #close}: removes any temporary file. The runs stay, but their raw lines may be gone. */
    default void discard() {}
}
