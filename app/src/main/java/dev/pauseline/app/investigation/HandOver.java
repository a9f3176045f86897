package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.parsers.formats.capture.CaptureFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes an investigation as one file. */
public final class HandOver {
    private final Locator locator;
    private final Map<Source, OutputFile.Content> captures;
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, OutputFile.Content> heldCaptures = new LinkedHashMap<>();
    private final Map<Source, Source> placed = new HashMap<>();

    /** @param captures what writes the data of each attached JVM */
    public HandOver(Locator locator, Map<Source, OutputFile.Content> captures) {
        this.locator = locator;
        this.captures = captures;
    }

    /** With the sources inside, or else with no raw data at all. */
    public void write(Investigation investigation, boolean withSources, OutputStream out) throws IOException {
        List<SavedTab> tabs = new ArrayList<>();
        for (SavedTab tab : investigation.tabs()) {
            tabs.add(
                    withSources
                            ? holding(tab)
                            : tab.withFiles(source -> placed.computeIfAbsent(source, HandOver::pointer)));
        }
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(InvestigationFile.DESCRIPTION));
            zip.write(InvestigationJson.write(new Investigation(tabs, investigation.current())));
            for (Map.Entry<String, Path> file : files.entrySet()) {
                try (InputStream in = open(file.getValue())) {
                    zip.putNextEntry(new ZipEntry(file.getKey())
                            .setLastModifiedTime(Files.getLastModifiedTime(file.getValue())));
                    in.transferTo(zip);
                }
            }
            for (Map.Entry<String, OutputFile.Content> capture : heldCaptures.entrySet()) {
                zip.putNextEntry(new ZipEntry(capture.getKey()));
                capture.getValue().writeTo(zip);
            }
        }
    }

    private static InputStream open(Path file) throws IOException {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read", e);
        }
    }

    private static Source pointer(Source source) {
        return switch (source.kind()) {
            case FILE -> Pointers.to(Path.of(source.path()));
            case HELD -> Source.of(Source.Kind.GONE, source.name());
            case UNCONFIRMED, SAMPLE, GONE -> source;
        };
    }

    /** The sources of a tab keep their places below their common folder, so that the runs keep their names. */
    private SavedTab holding(SavedTab tab) throws IOException {
        String common = commonFolder(tab.sources());
        String folder = newFolder();
        Map<Source, Source> held = new HashMap<>();
        for (Source source : tab.files()) {
            boolean isLog = tab.sources().contains(source);
            Source known = isLog ? null : placed.get(source);
            String entry = isLog && source.kind() == Source.Kind.FILE
                    ? folder
                            + source.path()
                                    .substring(common.length())
                                    .replace('\\', '/')
                                    .replaceFirst("^/", "")
                    : newFolder() + source.name();
            held.put(
                    source,
                    known != null
                            ? known
                            : hold(source, source.kind() == Source.Kind.HELD ? source.entry() : entry, isLog));
        }
        placed.putAll(held);
        SavedTab inside = tab.withFiles(source -> held.getOrDefault(source, source));
        return common.isEmpty() || inside.sources().get(0).kind() != Source.Kind.HELD
                ? inside
                : inside.moved(common, folder);
    }

    /** Random, so that a source can keep its entry when the file is saved again with others. */
    private static String newFolder() {
        return InvestigationFile.SOURCES + UUID.randomUUID().toString().substring(0, 8) + "/";
    }

    private static String commonFolder(List<Source> sources) {
        String common =
                sources.get(0).kind() == Source.Kind.FILE ? sources.get(0).folder() : "";
        for (Source source : sources) {
            while (!source.path().startsWith(common)) {
                common = Source.of(Source.Kind.FILE, common.substring(0, common.length() - 1))
                        .folder();
            }
        }
        return common;
    }

    /** Only GC data goes in as a log: a folder of logs can also hold keys and heap dumps. */
    private Source hold(Source source, String entry, boolean isLog) throws IOException {
        OutputFile.Content capture = captures.get(source);
        if (capture != null) {
            String name = newFolder() + PathNames.safe(source.name()) + CaptureFormat.SUFFIX;
            heldCaptures.put(name, capture);
            return Source.held("", name);
        }
        Path found = locator.find(source).orElse(null);
        if (found == null && source.kind() == Source.Kind.FILE) {
            throw new IOException(source.path() + " is no longer there. Close its tab, or only point to the sources");
        } else if (found == null) {
            return pointer(source);
        }
        List<Path> wanted = filesIn(found).stream()
                .filter(file -> !isLog || HeapGuardedReader.holdsGcData(file))
                .toList();
        for (Path file : wanted) {
            files.put(
                    file.equals(found)
                            ? entry
                            : entry + "/" + found.relativize(file).toString().replace('\\', '/'),
                    file);
        }
        return wanted.isEmpty() ? pointer(source) : Source.held("", entry);
    }

    private static List<Path> filesIn(Path fileOrFolder) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(
                fileOrFolder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile() && !file.toString().endsWith(InvestigationFile.SUFFIX)) {
                            found.add(file);
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    /** The tab's read has left it out too, with a warning. */
                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        return FileVisitResult.CONTINUE;
                    }
                });
        return found;
    }
}
