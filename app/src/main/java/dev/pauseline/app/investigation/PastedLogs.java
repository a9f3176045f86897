package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.input.PastedText;
import dev.pauseline.parsers.files.TemporaryFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps pasted logs in the settings folder, so that they can be reopened and handed over like any file. */
public final class PastedLogs {
    private static final Duration KEPT = Duration.ofDays(30);
    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("'pasted-'HHmm'.log'", Locale.ROOT);

    private final Path folder;

    public PastedLogs(Path settingsFolder) {
        folder = settingsFolder.resolve("pasted");
    }

    /** Empty if the text is no GC log. It may then be anything, such as a password, so nothing of it is kept. */
    public Optional<Path> keep(String pasted) throws IOException {
        byte[] log = PastedText.asLog(pasted).getBytes(StandardCharsets.UTF_8);
        AtomicBoolean isLog = new AtomicBoolean();
        TemporaryFile.withPath(trial -> isLog.set(HeapGuardedReader.holdsGcData(Files.write(trial, log))));
        if (!isLog.get()) {
            return Optional.empty();
        }
        // A folder each, which only its owner can read, and in which no other paste is taken for a rotated part.
        Path own;
        try {
            own = Files.createTempDirectory(Files.createDirectories(folder), "");
        } catch (IOException readOnlyHome) {
            own = Files.createTempDirectory("pauseline-");
            own.toFile().deleteOnExit();
        }
        Path file = own.resolve(NAME.format(LocalTime.now(ZoneId.systemDefault())));
        OutputFile.writePrivate(file, out -> out.write(log));
        if (!file.startsWith(folder)) {
            file.toFile().deleteOnExit();
        }
        return Optional.of(file);
    }

    /** Deletes old pastes, but none of these. */
    public void tidy(List<Source> wanted) {
        long oldest = System.currentTimeMillis() - KEPT.toMillis();
        for (File own : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            for (File log : Objects.requireNonNullElse(own.listFiles(), new File[0])) {
                if (log.lastModified() < oldest
                        && wanted.stream().noneMatch(Source.of(log.toPath())::isAt)
                        && log.delete()) {
                    own.delete();
                }
            }
        }
    }
}
