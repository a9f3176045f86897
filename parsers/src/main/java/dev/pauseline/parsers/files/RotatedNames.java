package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the names that HotSpot, logrotate and container runtimes give to the parts of a rotated log. */
public final class RotatedNames {
    private static final Pattern PACKING = Pattern.compile("(?i)\\.(gz|bz2|xz|zst|zstd|zip|tar|tgz)$");

    /** ".3", ".3.current", ".old", "-20260301" or ".2026-03-01_09-30" after the name. */
    private static final Pattern SUFFIX =
            Pattern.compile("(?i)(?<=.)(\\.\\d+|\\.current|\\.old|[-_.]\\d{4}-?\\d\\d-?\\d\\d[-_T\\d]*)$");

    /** The ".3" of "gc.3.log". */
    private static final Pattern INFIX = Pattern.compile("(?<=\\D)\\.\\d{1,3}(?=\\.\\p{Alpha}+$)");

    /** The 3 of "gc.log.3", "gc.log.3.current" or "gc.3.log". */
    private static final Pattern NUMBER = Pattern.compile("\\D\\.(\\d{1,3})(\\.\\p{Alpha}\\w*)*$");

    private RotatedNames() {}

    /** Whether the names have numbers that do not follow each other. HotSpot counts up and returns to 0, and logrotate counts down. */
    public static boolean skipNumber(String earlier, String later) {
        Matcher first = NUMBER.matcher(earlier);
        Matcher second = NUMBER.matcher(later);
        if (!first.find() || !second.find()) {
            return false;
        }
        int next = Integer.parseInt(second.group(1));
        return next != 0 && Math.abs(next - Integer.parseInt(first.group(1))) > 1;
    }

    /**
     * The other files in this file's folder that are named as parts of the same log, by name; none if the folder
     * cannot be listed. Only reading them tells whether they are of one run.
     */
    public static List<Path> beside(Path part) {
        Path name = part.getFileName();
        Path folder = part.toAbsolutePath().getParent();
        if (name == null || folder == null || Files.isDirectory(part)) {
            return List.of();
        }
        String stem = stem(name.toString());
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::getFileName)
                    .filter(other ->
                            !other.equals(name) && stem(other.toString()).equals(stem))
                    .map(part::resolveSibling)
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Whether the name ends as that of a compressed file or an archive does. */
    public static boolean hasPackedSuffix(Path file) {
        return PACKING.matcher(file.toString()).find();
    }

    static String stem(String fileName) {
        String stem = PACKING.matcher(fileName).replaceFirst("");
        for (String longer = ""; !stem.equals(longer); ) {
            longer = stem;
            stem = SUFFIX.matcher(longer).replaceFirst("");
        }
        return INFIX.matcher(stem).replaceFirst("");
    }
}
