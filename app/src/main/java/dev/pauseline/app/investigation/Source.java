package dev.pauseline.app.investigation;

import java.nio.file.Path;

/**
 * Something that a tab reads. Its path is text, since it can be one of another system, or of someone we do not trust.
 *
 * @param path of a file or folder; for a held one, of the investigation that holds it, or empty within that
 * @param entry where a held one lies in the zip; otherwise empty
 * @param bytes its size when it was stored; -1 if not known
 * @param sha256 of its content, where a handed-over file points to it; otherwise empty
 */
public record Source(Kind kind, String path, String entry, long bytes, String sha256) {
    public enum Kind {
        FILE,
        /** Inside a handed-over file. */
        HELD,
        SAMPLE,
        /** An attached JVM or standard input, which cannot be read again. The path is its name. */
        GONE
    }

    public static Source of(Path file) {
        return of(Kind.FILE, file.toAbsolutePath().normalize().toString());
    }

    public static Source of(Kind kind, String path) {
        return new Source(kind, path, "", -1, "");
    }

    public static Source held(String holder, String entry) {
        return new Source(Kind.HELD, holder, entry, -1, "");
    }

    /** "gc.log". */
    public String name() {
        String full = kind == Kind.HELD ? entry : path;
        return kind == Kind.GONE ? full : full.substring(Math.max(full.lastIndexOf('/'), full.lastIndexOf('\\')) + 1);
    }

    /** Whether both name the same place, whatever it held at the time. */
    public boolean isAt(Source other) {
        return kind == other.kind && path.equals(other.path) && entry.equals(other.entry);
    }
}
