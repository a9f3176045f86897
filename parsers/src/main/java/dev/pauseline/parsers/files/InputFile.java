package dev.pauseline.parsers.files;

import dev.pauseline.model.source.Diagnostics.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One file of the input, unpacked and decoded.
 *
 * @param size of the content, or -1 if it is streamed
 * @param opened the stream of content that is costly or impossible to open again
 * @param damage once the content is read: why it ended early, worded to follow the file's name
 * @param notes what was found and done as it was mended
 */
public record InputFile(
        FileName name,
        long modifiedMillis,
        long size,
        boolean looksBinary,
        Content content,
        @Nullable InputStream opened,
        Supplier<@Nullable String> damage,
        List<Problem> notes) {

    /** The content for its one full reading. */
    public InputStream open() throws IOException {
        return opened != null ? opened : content.open(0);
    }

    /** Once the content is read: what to tell the user if it ended early. */
    public Optional<String> damageWarning() {
        return Optional.ofNullable(damage.get())
                .map(cause -> "the file " + name.brief() + " " + cause + ", so it was read only this far");
    }

    public long searchBytes() {
        return looksBinary ? Limits.BINARY_SEARCH_BYTES : Limits.TEXT_SEARCH_BYTES;
    }

    public UnusableFileException notALog() {
        String cause = damage.get();
        if (cause != null) {
            return UnusableFileException.unreadable(cause + ", and there is no GC log in what can be read of it");
        }
        return UnusableFileException.unrelated(
                looksBinary
                        ? "is not a GC log: it holds binary data"
                        : "is not a GC log: it has no line of a JVM's GC output. A JVM writes one with"
                                + " -Xlog:gc*:file=gc.log, or on JDK 8 with -Xloggc:gc.log -XX:+PrintGCDetails");
    }
}
