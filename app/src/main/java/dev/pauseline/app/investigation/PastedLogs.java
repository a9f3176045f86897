package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.input.PastedText;
import dev.pauseline.parsers.files.TemporaryFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps pasted logs in the settings folder, so that they can be reopened and handed over like any file. */
public final class PastedLogs {
    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("'pasted-'HHmm'.log'", Locale.ROOT);

    private final KeptFiles pastes;

    public PastedLogs(Path settingsFolder) {
        pastes = new KeptFiles(settingsFolder.resolve("pasted"));
    }

    /** Empty if the text is no GC log. It may then be anything, such as a password, so nothing of it is kept. */
    public Optional<Path> keep(String pasted) throws IOException {
        byte[] log = PastedText.asLog(pasted).getBytes(StandardCharsets.UTF_8);
        AtomicBoolean isLog = new AtomicBoolean();
        TemporaryFile.withPath(trial -> isLog.set(HeapGuardedReader.holdsGcData(Files.write(trial, log))));
        if (!isLog.get()) {
            return Optional.empty();
        }
        // In a folder of its own, no other paste is taken for a rotated part.
        String name = NAME.format(LocalTime.now(ZoneId.systemDefault()));
        Path file;
        try {
            file = pastes.newFolder().resolve(name);
        } catch (IOException readOnlyHome) {
            Path own = Files.createTempDirectory("pauseline-");
            file = own.resolve(name);
            own.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
        }
        OutputFile.writePrivate(file, out -> out.write(log));
        return Optional.of(file);
    }

    /** Deletes old pastes, but none of these. */
    public void tidy(List<Source> wanted) {
        pastes.tidy(wanted);
    }
}
