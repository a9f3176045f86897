package dev.pauseline.parsers.files;

import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.function.Supplier;

/** Is told how a read is going, on the reading thread. */
public interface ReadListener {
    ReadListener NONE = new ReadListener() {};

    /**
     * Called every few megabytes.
     *
     * @param fraction from 0 to 1, or NaN if the size is unknown
     * @param soFar gives the runs read so far; valid only during this call
     */
    default void progress(double fraction, Supplier<List<Timeline>> soFar) {}

    /** Once this is true, the read soon ends with a {@link java.util.concurrent.CancellationException}. */
    default boolean isCancelled() {
        return false;
    }
}
