package dev.pauseline.app.product;

import dev.pauseline.model.overlay.OverlaySource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** What ships with Pauseline: five minutes of a service under G1 with one incident, as a log, a recording and latencies. */
public final class BundledSample {
    private static final String RUN = "sample";
    private static final String LATENCIES = "latency.csv";

    private static final double SLOW_SECONDS = 0.05;

    private static @Nullable Path copy;

    private BundledSample() {}

    /** The folder of the log and the recording: a private temporary copy, made at the first call and deleted when Pauseline exits. */
    public static synchronized Path path() throws IOException {
        if (copy == null || !Files.exists(copy)) {
            Path parent = temporary(Files.createTempDirectory("pauseline-sample"));
            Path folder = temporary(Files.createDirectory(parent.resolve(RUN)));
            for (String name : List.of("sample-g1.log.gz", "sample-g1.jfr.gz")) {
                try (InputStream in = resource(name)) {
                    Files.copy(in, temporary(folder.resolve(name)));
                }
            }
            try (InputStream in = new GZIPInputStream(resource(LATENCIES + ".gz"))) {
                Files.copy(in, temporary(parent.resolve(LATENCIES)));
            }
            copy = folder;
        }
        return copy;
    }

    /** The latency of each of the service's requests. */
    public static OverlaySource latencies() throws IOException {
        return OverlaySource.of(named(LATENCIES).toString()).withSlow(OptionalDouble.of(SLOW_SECONDS));
    }

    /** The copy that {@link #isCopy} knew under this file name. */
    public static Path named(String name) throws IOException {
        return name.equals(LATENCIES) ? path().resolveSibling(LATENCIES) : path();
    }

    public static synchronized boolean isCopy(Path file) {
        return copy != null && (file.equals(copy) || file.equals(copy.resolveSibling(LATENCIES)));
    }

    private static InputStream resource(String name) {
        return Objects.requireNonNull(BundledSample.class.getResourceAsStream(name), name);
    }

    private static Path temporary(Path path) {
        path.toFile().deleteOnExit();
        return path;
    }
}
