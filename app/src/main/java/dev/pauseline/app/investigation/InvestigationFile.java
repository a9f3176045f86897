package dev.pauseline.app.investigation;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.InputWalker;
import dev.pauseline.parsers.files.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Opens a file that was handed over: a zip with the description, and perhaps the sources. Nothing in it is trusted. */
public final class InvestigationFile {
    public static final String SUFFIX = InputWalker.INVESTIGATION_SUFFIX;
    static final String DESCRIPTION = "investigation.json";
    /** The folder of the zip below which all sources lie. */
    static final String SOURCES = "sources/";

    private static final int FIRST_NAME_AT = 30;
    private static final int MOST_TABS = 200;
    private static final int MOST_NOTES = 2000;

    private InvestigationFile() {}

    /** By its suffix, or by its first entry if it was named .zip to get it past a mail filter. */
    public static boolean isOne(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".zip") || !Files.isRegularFile(file)) {
            return name.endsWith(SUFFIX) && !Files.isDirectory(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(FIRST_NAME_AT + DESCRIPTION.length()), StandardCharsets.ISO_8859_1)
                    .startsWith(DESCRIPTION, FIRST_NAME_AT);
        } catch (IOException leftToTheReaders) {
            return false;
        }
    }

    /**
     * Its description, in which each pointer is either proven harmless or {@link Source.Kind#UNCONFIRMED}.
     *
     * @throws IOException with a sentence for the user
     */
    public static Investigation read(Path file) throws IOException {
        Investigation stored = description(file);
        if (stored.tabs().isEmpty()) {
            throw new IOException(file + " is an investigation with no tabs.");
        }
        limit(file, stored, tab -> 1, MOST_TABS, "tabs");
        limit(file, stored, SavedTab::noteCount, MOST_NOTES, "notes");
        limit(file, stored, tab -> tab.overlays().size(), MOST_TABS, "overlays");
        limit(file, stored, tab -> tab.sources().size() + tab.originals().size(), Limits.RUNS, "sources");
        Path holder = file.toAbsolutePath().normalize();
        Map<Source, Source> judged = new HashMap<>();
        return stored.withTabs(tab -> judge(tab, holder, judged));
    }

    /**
     * The runs with notes in a file that is about to be written over. None if it is missing or damaged.
     *
     * @throws IOException if a later release wrote it
     */
    public static List<SavedRun> notedRunsIn(Path file) throws IOException {
        try {
            return description(file).tabs().stream()
                    .flatMap(tab -> tab.runs().stream())
                    .filter(run -> !run.notes().isEmpty())
                    .toList();
        } catch (InvestigationJson.LaterVersionException later) {
            throw later;
        } catch (IOException nothingToKeep) {
            return List.of();
        }
    }

    private static Investigation description(Path file) throws IOException {
        Investigation stored;
        try (ZipFile zip = open(file)) {
            ZipEntry description = zip.getEntry(DESCRIPTION);
            if (description == null) {
                throw new IOException(file + " is not an investigation: it holds no " + DESCRIPTION + ".");
            }
            CheckedInputStream in = new CheckedInputStream(zip.getInputStream(description), new CRC32());
            stored = InvestigationJson.read(in, file.toString());
            if (in.getChecksum().getValue() != description.getCrc()) {
                throw new ZipException();
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw damaged(file);
        }
        return stored;
    }

    private static void limit(Path file, Investigation stored, ToIntFunction<SavedTab> count, int most, String things)
            throws IOException {
        if (stored.tabs().stream().mapToInt(count).sum() > most) {
            throw new IOException(file + " has more than " + Units.count(most) + " " + things
                    + ", which is more than Pauseline opens.");
        }
    }

    private static SavedTab judge(SavedTab tab, Path holder, Map<Source, Source> judged) {
        List<Source> held = tab.originals().stream()
                .filter(file -> file.kind() == Source.Kind.HELD)
                .toList();
        SavedTab local = tab.withOriginals(held)
                .withFiles(file -> judged.computeIfAbsent(file, source -> switch (source.kind()) {
                    case FILE, UNCONFIRMED ->
                        Pointers.prove(source, holder).map(Source::of).orElse(source.as(Source.Kind.UNCONFIRMED));
                    case HELD -> Source.held(holder.toString(), source.entry());
                    case SAMPLE, GONE -> source;
                }));
        Source first = local.sources().get(0);
        return first.kind() == Source.Kind.FILE
                ? local.moved(tab.sources().get(0).folder(), first.folder())
                : local;
    }

    static ZipFile open(Path file) throws IOException {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new ZipException();
            }
            return new ZipFile(file.toFile());
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw damaged(file);
        } catch (IOException e) {
            throw FileProblems.explain(file.toString(), e);
        }
    }

    static IOException damaged(Path file) {
        return new IOException(file + " is cut short or damaged, or is no investigation. Ask for it again.");
    }
}
