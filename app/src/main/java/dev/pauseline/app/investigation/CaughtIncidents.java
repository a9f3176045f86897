package dev.pauseline.app.investigation;

import static dev.pauseline.parsers.text.JsonValue.object;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.parsers.text.JsonValue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * The incidents that were caught, each in a folder with a snapshot of its minutes. docs/captures.md defines the files. For
 * any thread, and for several instances at once.
 */
public final class CaughtIncidents {
    public static final long MOST_BYTES = 500L << 20;

    private static final int VERSION = 1;
    private static final String DESCRIPTION = "incident.json";
    private static final String UNSEEN_MARK = "unseen";
    private static final String DELETED_MARK = "deleted-for-room";
    private static final DateTimeFormatter FILE_TIME = DateTimeFormatter.ofPattern(" uuuu-MM-dd HH.mm.ss");

    /** What has become of an incident's minutes. */
    public enum Data {
        KEPT,
        DELETED_FOR_ROOM,
        MISSING
    }

    /** It is unseen if the user has yet to see it, or to see that its data was deleted. */
    public record Entry(CaughtIncident incident, Data data, boolean unseen) {}

    private final Path folder;
    private final KeptFiles files;
    private final long mostBytes;

    public CaughtIncidents(Path settingsFolder, long mostBytes) {
        folder = settingsFolder.resolve("caught");
        files = new KeptFiles(folder);
        this.mostBytes = mostBytes;
    }

    public Path folder() {
        return folder;
    }

    /** Newest first. What is damaged or of a later release is left out, and left alone. */
    public List<Entry> list() {
        return files.folders().stream()
                .flatMap(own -> read(own.toPath()).stream())
                .sorted(Comparator.comparing((Entry entry) -> entry.incident.at())
                        .reversed())
                .toList();
    }

    /** Lists it, and returns it with the place for its minutes. */
    public CaughtIncident add(CaughtIncident incident) throws IOException {
        Path own = files.newFolder();
        Path snapshot = Unpacking.place(
                own,
                Snapshot.fileName(
                                incident.source(),
                                FILE_TIME.format(incident.at().atZone(ZoneId.systemDefault()))) + ".gz");
        Files.createFile(own.resolve(UNSEEN_MARK));
        describe(incident, snapshot);
        return incident.in(snapshot);
    }

    /** Replaces its minutes and its sentence, and deletes the minutes of the oldest others if all take too much room. */
    public void keep(CaughtIncident incident, Snapshot minutes) throws IOException {
        Path file = incident.snapshot().orElseThrow();
        minutes.writePacked(file);
        describe(incident, file);
        long bytes = Files.size(file);
        for (Entry entry : list()) {
            Path other = entry.incident.snapshot().orElseThrow();
            bytes += other.equals(file) ? 0 : other.toFile().length();
            if (bytes > mostBytes && !other.equals(file) && Files.deleteIfExists(other)) {
                Files.write(other.resolveSibling(DELETED_MARK), new byte[0]);
                Files.write(other.resolveSibling(UNSEEN_MARK), new byte[0]);
            }
        }
    }

    public void markSeen(CaughtIncident incident) {
        incident.snapshot()
                .ifPresent(file -> file.resolveSibling(UNSEEN_MARK).toFile().delete());
    }

    public void delete(CaughtIncident incident) {
        incident.snapshot()
                .ifPresent(
                        file -> FileUtils.deleteQuietly(file.resolveSibling("").toFile()));
    }

    private static void describe(CaughtIncident incident, Path snapshot) throws IOException {
        byte[] json = JSON.std
                .with(JSON.Feature.PRETTY_PRINT_OUTPUT)
                .asBytes(object(
                        "version", VERSION,
                        "at", incident.at().toString(),
                        "source", incident.source(),
                        "severity", incident.severity(),
                        "sentence", incident.sentence(),
                        "assumptions", InvestigationJson.write(incident.assumptions()),
                        "snapshot", String.valueOf(snapshot.getFileName())));
        OutputFile.writePrivate(snapshot.resolveSibling(DESCRIPTION), out -> out.write(json));
    }

    private static Optional<Entry> read(Path own) {
        try {
            JsonValue json = JsonValue.parse(Files.readString(own.resolve(DESCRIPTION)));
            if (json.get("version").whole() > VERSION) {
                return Optional.empty();
            }
            Path snapshot = Unpacking.place(own, new File(json.get("snapshot").text()).getName());
            CaughtIncident incident = new CaughtIncident(
                    Instant.parse(json.get("at").text()),
                    json.textOrEmpty("source"),
                    json.get("severity").known(Severity.class),
                    json.textOrEmpty("sentence"),
                    json.find("assumptions").map(InvestigationJson::assumptions).orElse(Assumptions.NONE),
                    Optional.of(snapshot));
            Data lack = Files.exists(own.resolve(DELETED_MARK)) ? Data.DELETED_FOR_ROOM : Data.MISSING;
            return Optional.of(new Entry(
                    incident, Files.exists(snapshot) ? Data.KEPT : lack, Files.exists(own.resolve(UNSEEN_MARK))));
        } catch (IOException | IllegalArgumentException | DateTimeException damaged) {
            return Optional.empty();
        }
    }
}
