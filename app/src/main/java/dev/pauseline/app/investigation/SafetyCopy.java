package dev.pauseline.app.investigation;

import dev.pauseline.parsers.live.finding.LinuxProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The latest snapshot of a tab whose data is in no file, such as an attached JVM. It is marked as open until Pauseline
 * quits in good order, so the next start can tell which copies a kill or a crash left behind. For any thread.
 */
public final class SafetyCopy {
    private static final String FOLDER = "unsaved";
    private static final String OPEN_MARK = "open-in";

    /** Each write takes all the data, so large data is written less often. */
    private static final int TIME_PER_WORK = 10;

    private final Path file;
    private final Pace pace = new Pace(TIME_PER_WORK);
    private @Nullable Snapshot written;
    private boolean ended;
    private volatile boolean writing;
    private volatile boolean failed;

    /** Makes its folder, and writes no data yet. */
    public SafetyCopy(Path settingsFolder, Snapshot first) throws IOException {
        Path own = copies(settingsFolder).newFolder();
        file = Unpacking.place(own, first.fileName() + ".gz");
        Files.writeString(
                own.resolve(OPEN_MARK), String.valueOf(ProcessHandle.current().pid()));
    }

    /** The copies of processes that have ended without quitting. Each is returned only once. */
    public static List<Source> takeLeftBehind(Path settingsFolder) {
        List<Source> left = new ArrayList<>();
        for (File own : copies(settingsFolder).folders()) {
            Path mark = own.toPath().resolve(OPEN_MARK);
            if (isOfEndedProcess(mark) && mark.toFile().delete()) {
                KeptFiles.filesIn(own).stream()
                        .map(file -> Source.of(file.toPath()))
                        .filter(Source::isSnapshot)
                        .forEach(left::add);
            }
        }
        return left;
    }

    /** Deletes old copies, but none of these. */
    public static void tidy(Path settingsFolder, List<Source> wanted) {
        copies(settingsFolder).tidy(wanted);
    }

    public Source source() {
        return Source.of(file);
    }

    /** Data that has stopped growing, as when its JVM has died, does not wait. */
    public boolean isDue(boolean isGrowing) {
        return !writing && ((!isGrowing && !failed) || pace.isDue());
    }

    /** Does nothing if the file holds this already. */
    public synchronized void write(Snapshot latest) throws IOException {
        if (ended || latest.equals(written)) {
            return;
        }
        pace.begin();
        writing = true;
        try {
            latest.writePacked(file);
            written = latest;
        } finally {
            pace.end();
            failed = !latest.equals(written);
            writing = false;
        }
    }

    /** Leaves the file for the last tabs. */
    public synchronized void close() {
        ended = true;
        file.resolveSibling(OPEN_MARK).toFile().delete();
    }

    public synchronized void delete() {
        ended = true;
        FileUtils.deleteQuietly(file.resolveSibling("").toFile());
    }

    private static KeptFiles copies(Path settingsFolder) {
        return new KeptFiles(settingsFolder.resolve(FOLDER));
    }

    /** Process ids are used again, so one that started after the mark was made is another. */
    private static boolean isOfEndedProcess(Path mark) {
        try {
            Instant made = Files.getLastModifiedTime(mark).toInstant();
            return ProcessHandle.of(Long.parseLong(Files.readString(mark)))
                    .filter(process -> LinuxProcess.isRunning(process.pid()))
                    .filter(process ->
                            process.info().startInstant().filter(made::isBefore).isEmpty())
                    .isEmpty();
        } catch (IOException closedInGoodOrder) {
            return false;
        } catch (NumberFormatException cutShort) {
            return true;
        }
    }
}
