package dev.pauseline.app.product;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The log that ships with Pauseline: five minutes of a service under G1, with one incident. */
public final class BundledSample {
    private static final String NAME = "sample-g1.log.gz";

    private static @Nullable Path copy;

    private BundledSample() {}

    /** A private temporary copy, made at the first call and deleted when Pauseline exits. */
    public static synchronized Path path() throws IOException {
        if (copy == null || !Files.exists(copy)) {
            Path folder = Files.createTempDirectory("pauseline-sample");
            Path file = folder.resolve(NAME);
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            try (InputStream log = Objects.requireNonNull(BundledSample.class.getResourceAsStream(NAME), NAME)) {
                Files.copy(log, file);
            }
            copy = file;
        }
        return copy;
    }

    public static synchronized boolean isCopy(Path file) {
        return file.equals(copy);
    }
}
