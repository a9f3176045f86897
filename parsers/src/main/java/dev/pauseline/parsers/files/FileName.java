package dev.pauseline.parsers.files;

import java.nio.file.Path;

/**
 * Where a file is, for people.
 *
 * @param path as the user gave it, or within its archive
 * @param archive the full name of the archive that holds it, or empty
 * @param isGiven whether the user named this very file, rather than a folder or archive around it
 */
public record FileName(String path, String archive, boolean isGiven) {
    public static final FileName STANDARD_INPUT = new FileName("standard input", "", true);

    public static FileName of(Path path, boolean isGiven) {
        return new FileName(path.toString(), "", isGiven);
    }

    public FileName member(String memberPath) {
        return new FileName(memberPath.startsWith("./") ? memberPath.substring(2) : memberPath, full(), false);
    }

    /** "logs/gc.log in bundle.zip". */
    public String full() {
        return archive.isEmpty() ? path : path + " in " + archive;
    }

    /** "gc.log". */
    public String simple() {
        return path.substring(folderLength(path));
    }

    /** "gc.log", or "gc.log in bundle.zip". */
    public String brief() {
        return archive.isEmpty() ? simple() : simple() + " in " + archive.substring(folderLength(archive));
    }

    /** The name that the rotated parts of one log share: "logs/gc.log" for "logs/gc.log.3.gz". */
    public FileName withoutRotation() {
        return new FileName(path.substring(0, folderLength(path)) + RotatedNames.stem(simple()), archive, false);
    }

    private static int folderLength(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
    }
}
