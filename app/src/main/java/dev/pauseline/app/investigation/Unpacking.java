package dev.pauseline.app.investigation;

import dev.pauseline.parsers.files.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;

/** Copies the sources that a handed-over file holds into a new temporary folder, which goes when Pauseline exits. */
final class Unpacking {
    private static final Pattern NOT_IN_NAMES = Pattern.compile("[\\\\:*?\"<>|\\p{C}]|[. ]$");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(con|prn|aux|nul|com.|lpt.|conin\\$|conout\\$) *(\\..*)?");
    private static final int DEEPEST = 40;

    private final Path holder;
    private final Path folder;
    private long bytesLeft;
    private int filesLeft = Limits.FILES;

    private Unpacking(Path holder) throws IOException {
        this.holder = holder;
        bytesLeft = Limits.EXPANSION_BYTES + Limits.EXPANSION_RATIO * Files.size(holder);
        folder = Files.createTempDirectory("pauseline-");
        folder.toFile().deleteOnExit();
    }

    /** Returns the folder. */
    static Path unpack(Path holder) throws IOException {
        try (ZipFile zip = InvestigationFile.open(holder)) {
            Unpacking unpacking = new Unpacking(holder);
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(InvestigationFile.SOURCES) && !entry.isDirectory()) {
                    unpacking.copy(zip, entry);
                }
            }
            return unpacking.folder;
        } catch (ZipException | EOFException | FileAlreadyExistsException | IllegalArgumentException e) {
            throw InvestigationFile.damaged(holder);
        }
    }

    /** Where an entry lies. Each part of its name is made a plain name on every system, so that none leads elsewhere. */
    static Path place(Path folder, String entry) {
        Path place = folder;
        for (String part : entry.split("/", DEEPEST)) {
            String name = NOT_IN_NAMES.matcher(part.replace('/', '_')).replaceAll("_");
            name = name.isEmpty() || WINDOWS_DEVICE.matcher(name).matches() ? "_" + name : name;
            try {
                place = place.resolve(name);
            } catch (InvalidPathException notInThisLocale) {
                place = place.resolve(name.replaceAll("\\P{ASCII}", "_"));
            }
        }
        return place;
    }

    private void copy(ZipFile zip, ZipEntry entry) throws IOException {
        Path target = place(folder, entry.getName());
        Path made = folder;
        for (Path name : folder.relativize(target)) {
            made = made.resolve(name);
            if (!Files.exists(made)) {
                made.toFile().deleteOnExit();
                filesLeft--;
            }
        }
        bytesLeft -= Math.max(0, entry.getSize());
        if (bytesLeft < 0 || filesLeft < 0) {
            throw new IOException(holder + " unpacks to far more than logs of its size do, so it was not opened.");
        }
        Files.createDirectories(target.getParent());
        // The size that the zip states may be false.
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get();
        try (CheckedInputStream in = new CheckedInputStream(bounded, new CRC32())) {
            Files.copy(in, target);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException();
            }
        }
        // Runs without a clock are put in order by this.
        target.toFile().setLastModified(Math.max(0, entry.getTime()));
    }
}
