package dev.pauseline.app.investigation;

import dev.pauseline.app.product.BundledSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the file of a source on this machine, and the source of a file. For any thread. */
public final class Locator {
    private final Map<List<Object>, Path> folders = new HashMap<>();
    /** The files that are temporary copies. */
    private final Map<Path, Source> copies = new ConcurrentHashMap<>();

    /**
     * Empty if it is gone or unconfirmed, or is a pipe or a device. It can take a while.
     *
     * @throws IOException with a sentence for the user, if the file that holds it is damaged
     */
    public Optional<Path> find(Source source) throws IOException {
        try {
            Optional<Path> found = switch (source.kind()) {
                case FILE -> Optional.of(Path.of(source.path())).filter(Path::isAbsolute);
                case HELD -> unpacked(source);
                case SAMPLE -> Optional.of(BundledSample.named(source.path()));
                case UNCONFIRMED, GONE -> Optional.empty();
            };
            return found.filter(path -> Files.isRegularFile(path) || Files.isDirectory(path));
        } catch (InvalidPathException ofAnotherSystem) {
            return Optional.empty();
        }
    }

    private synchronized Optional<Path> unpacked(Source source) throws IOException {
        Path holder = Path.of(source.path());
        Optional<Path> known = copies.keySet().stream()
                .filter(copy -> source.equals(copies.get(copy)))
                .findAny();
        if (!Files.isRegularFile(holder)) {
            return known;
        }
        List<Object> version = List.of(holder, Files.size(holder), Files.getLastModifiedTime(holder));
        Path folder = folders.get(version);
        if (folder == null) {
            folder = Unpacking.unpack(holder);
            folders.put(version, folder);
        }
        Path copy = Unpacking.place(folder, source.entry());
        if (!Files.exists(copy)) {
            return known;
        }
        copies.put(copy, source);
        return Optional.of(copy);
    }

    /** Touches no disk. */
    public Source sourceOf(Path file) {
        return BundledSample.isCopy(file)
                ? Source.of(Source.Kind.SAMPLE, file.getFileName().toString())
                : copies.getOrDefault(file, Source.of(file));
    }

    /** A stored tab names held logs by their entries. This names them as a read of this copy of its first source will. */
    public SavedTab asRead(SavedTab tab, Path copy) {
        return folderOf(copy)
                .map(folder -> tab.moved(InvestigationFile.SOURCES, folder))
                .orElse(tab);
    }

    /** The way back from {@link #asRead}. */
    public SavedTab asStored(SavedTab tab, Path copy) {
        return folderOf(copy)
                .map(folder -> tab.moved(folder, InvestigationFile.SOURCES))
                .orElse(tab);
    }

    private Optional<String> folderOf(Path copy) {
        Source source = copies.get(copy);
        if (source == null) {
            return Optional.empty();
        }
        String within = Unpacking.place(Path.of(""), source.entry()).toString();
        return Optional.of(
                copy.toString().substring(0, copy.toString().length() - within.length()) + InvestigationFile.SOURCES);
    }
}
