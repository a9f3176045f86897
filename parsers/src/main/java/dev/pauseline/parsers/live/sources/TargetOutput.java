package dev.pauseline.parsers.live.sources;

import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The files that a local JVM's standard output and error go to, on Linux. Only there does a JVM say that it dies of an
 * OutOfMemoryError. A pipe or a terminal is never touched.
 */
public final class TargetOutput {
    public static final TargetOutput NONE = new TargetOutput(Map.of());

    private static final int SECONDS_OF_DYING = 30;
    private static final int LAST_BYTES = 1 << 16;
    private static final Pattern ERROR = Pattern.compile("java\\.lang\\.OutOfMemoryError(?::| thrown)([^\\n]*)");

    /** At each of the latest samples. */
    private final Map<Path, Deque<Long>> sizes;

    private TargetOutput(Map<Path, Deque<Long>> sizes) {
        this.sizes = sizes;
    }

    public static TargetOutput of(Target target) {
        Map<Path, Deque<Long>> sizes = new HashMap<>();
        if (target instanceof Target.Local local) {
            for (Path file : LinuxProcess.outputFiles(local.pid())) {
                sizes.put(file, new ArrayDeque<>(List.of(file.toFile().length())));
            }
        }
        return new TargetOutput(sizes);
    }

    /** Passes over what was written more than some seconds ago, since the JVM has outlived that. To be called every second. */
    public void age() {
        sizes.forEach((file, recent) -> {
            recent.add(file.toFile().length());
            if (recent.size() > SECONDS_OF_DYING) {
                recent.remove();
            }
        });
    }

    /** What the first error in the latest output names. Nothing else of the output is kept. */
    public Optional<OutOfMemoryField> outOfMemory() {
        return sizes.entrySet().stream()
                .flatMap(
                        file -> ERROR.matcher(end(file.getKey(), file.getValue().element()))
                                .results())
                .map(error -> OutOfMemoryField.of(error.group(1)))
                .findFirst();
    }

    private static String end(Path file, long sizeBefore) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(sizeBefore, Files.size(file) - LAST_BYTES));
            return new String(in.readNBytes(LAST_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
