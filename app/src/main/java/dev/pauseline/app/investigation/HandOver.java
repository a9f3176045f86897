package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.formats.capture.SnapshotFormat;
import dev.pauseline.parsers.overlay.StoredOverlay;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes an investigation as one file. Whatever the choice, it opens to the data that was on screen. */
public final class HandOver {
    public enum Choice {
        /** A snapshot of each tab. */
        SHOWN,
        /** The snapshots, and beside them the files as they are, with any secrets. */
        WITH_RAW_SOURCES,
        /** Only the paths of files that still hold what is shown, and snapshots of the rest. */
        POINTERS
    }

    private record Part(ZipEntry entry, OutputFile.Content content) {}

    private final Locator locator;
    private final Choice choice;
    private final Map<String, Part> parts = new LinkedHashMap<>();

    private HandOver(Locator locator, Choice choice) {
        this.locator = locator;
        this.choice = choice;
    }

    /** The current tab is given by its place. */
    public static void write(List<OpenTab> tabs, int current, Choice choice, Locator locator, OutputStream out)
            throws IOException {
        HandOver handOver = new HandOver(locator, choice);
        List<SavedTab> packed = new ArrayList<>();
        for (OpenTab tab : tabs) {
            packed.add(handOver.pack(tab));
        }
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(InvestigationFile.DESCRIPTION));
            zip.write(InvestigationJson.write(new Investigation(packed, current)));
            for (Part part : handOver.parts.values()) {
                zip.putNextEntry(part.entry());
                part.content().writeTo(zip);
            }
        }
    }

    private SavedTab pack(OpenTab tab) throws IOException {
        SavedTab saved = tab.saved();
        List<SavedOverlay> overlays = new ArrayList<>();
        for (SavedOverlay overlay : saved.overlays()) {
            overlays.add(new SavedOverlay(pack(overlay, tab), overlay.how()));
        }
        boolean points = tab.shown().isEmpty() || (choice == Choice.POINTERS && filesHoldWhatIsShown(tab));
        Snapshot shown = tab.shown().orElse(null);
        return saved.withOverlays(overlays)
                .withSources(
                        points || shown == null
                                ? saved.sources().stream()
                                        .map(HandOver::pointer)
                                        .toList()
                                : List.of(hold(entryFor(saved.sources(), shown.fileName()), shown)))
                .withOriginals(choice == Choice.WITH_RAW_SOURCES ? holdRaw(saved.rawSources()) : List.of());
    }

    private static Source pointer(Source source) {
        return switch (source.kind()) {
            case FILE -> Pointers.to(Path.of(source.path()));
            case HELD -> Source.of(Source.Kind.GONE, source.name());
            case UNCONFIRMED, SAMPLE, GONE -> source;
        };
    }

    /** A log can have been rotated or replaced since it was read. */
    private static boolean filesHoldWhatIsShown(OpenTab tab) {
        List<Source> sources = tab.saved().sources();
        try {
            return sources.stream().allMatch(source -> source.kind() == Source.Kind.FILE && !source.isSnapshot())
                    && (tab.runs().isEmpty()
                            || outlines(tab.runs())
                                    .equals(outlines(HeapGuardedReader.read(sources.stream()
                                            .map(source -> Path.of(source.path()))
                                            .toList()))));
        } catch (RefusedInputException goneOrReplaced) {
            return false;
        }
    }

    private static List<Object> outlines(List<Timeline> runs) {
        return runs.stream()
                .<Object>map(run -> List.of(
                        run.span(),
                        run.pauses().size(),
                        RunKey.of(run, run.span().middle())))
                .toList();
    }

    private Source pack(SavedOverlay overlay, OpenTab tab) throws IOException {
        Source file = overlay.file();
        if (choice == Choice.POINTERS && file.kind() == Source.Kind.FILE) {
            return pointer(file);
        }
        Optional<Path> found = locator.find(file);
        if (choice == Choice.WITH_RAW_SOURCES && found.isPresent()) {
            return holdFile(newFolder() + file.name(), found.get());
        }
        return Optional.ofNullable(tab.overlays().get(overlay))
                .or(() -> found.flatMap(path -> read(overlay, path, tab.runs())))
                .map(loaded -> hold(
                        entryFor(List.of(file), "overlay" + SnapshotFormat.SUFFIX),
                        out -> StoredOverlay.write(loaded.content(), out)))
                .orElseGet(() -> pointer(file));
    }

    /** A tab loads its overlays only once it has shown a run. */
    private static Optional<Overlay> read(SavedOverlay overlay, Path file, List<Timeline> runs) {
        try {
            return Optional.of(HeapGuardedReader.readOverlay(overlay.at(file), runs, ReadListener.NONE));
        } catch (IOException neverOnScreen) {
            return Optional.empty();
        }
    }

    /** They keep their places below their common folder, so that the runs keep their names. */
    private List<Source> holdRaw(List<Source> sources) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Source source : sources) {
            locator.find(source).ifPresent(found::add);
        }
        String folder = newFolder();
        List<Source> held = new ArrayList<>();
        Path common = found.isEmpty() ? Path.of("") : RawFiles.commonFolder(found);
        for (Path source : found) {
            List<Path> files = RawFiles.in(source);
            for (Path file : files) {
                holdFile(folder + below(common, file), file);
            }
            if (!files.isEmpty()) {
                held.add(Source.held("", folder + below(common, source)));
            }
        }
        return held;
    }

    /** On Windows, files on two drives have no folder in common. */
    private static String below(Path folder, Path file) {
        return (file.startsWith(folder) ? folder.relativize(file) : file)
                .toString()
                .replace('\\', '/');
    }

    private Source holdFile(String name, Path file) throws IOException {
        return hold(new ZipEntry(name).setLastModifiedTime(Files.getLastModifiedTime(file)), out -> {
            try (InputStream in = open(file)) {
                in.transferTo(out);
            }
        });
    }

    private static InputStream open(Path file) throws IOException {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read", e);
        }
    }

    private Source hold(ZipEntry entry, OutputFile.Content content) {
        parts.put(entry.getName(), new Part(entry, content));
        return Source.held("", entry.getName());
    }

    /** A snapshot that came in an investigation keeps its entry, by which the last tabs find it again. */
    private static ZipEntry entryFor(List<Source> sources, String fileName) {
        Source first = sources.get(0);
        boolean same = sources.size() == 1 && first.kind() == Source.Kind.HELD && first.isSnapshot();
        return new ZipEntry(same ? first.entry() : newFolder() + fileName);
    }

    /** Random, so that an entry never stands for other data once the file is saved again. */
    private static String newFolder() {
        return InvestigationFile.SOURCES + UUID.randomUUID().toString().substring(0, 8) + "/";
    }
}
