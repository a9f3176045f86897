package dev.pauseline.app.investigation;

import dev.pauseline.parsers.formats.capture.SnapshotFormat;
import java.io.File;
import java.nio.file.Path;

/**
 * Something that a tab reads. Its path is text, since it can be one of another system, or of someone we do not trust.
 *
 * @param path of a file or folder; for a held one, of the investigation that holds it, or empty within that
 * @param entry where a held one lies in the zip; for one that is gone, what tells it from its namesakes
 * @param bytes its size when it was stored; -1 if not known
 * @param sha256 of its content, where a handed-over file points to it; otherwise empty
 */
public record Source(Kind kind, String path, String entry, long bytes, String sha256) {
    public enum Kind {
        FILE,
        /** A file that someone else points to. Nothing may touch it until the user has agreed. */
        UNCONFIRMED,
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

    public Source as(Kind other) {
        return new Source(other, path, entry, bytes, sha256);
    }

    /** With the size that its file has now. One that is gone keeps the size it had. */
    public Source measured() {
        return kind == Kind.FILE && !isSnapshot() && new File(path).isFile()
                ? new Source(kind, path, entry, new File(path).length(), "")
                : this;
    }

    /** All of the path before the name. */
    public String folder() {
        return path.substring(0, Math.max(0, path.length() - name().length()));
    }

    /** Whether it is named as a share of Windows, or a device. To look at one is to log in to its server. */
    public boolean isOnNetwork() {
        return path.matches("(?s)[/\\\\]([/\\\\]|\\?\\?).*");
    }

    /** "gc.log". */
    public String name() {
        String full = kind == Kind.HELD ? entry : path;
        return kind == Kind.GONE ? full : full.substring(Math.max(full.lastIndexOf('/'), full.lastIndexOf('\\')) + 1);
    }

    public boolean isSnapshot() {
        return kind != Kind.GONE && !SnapshotFormat.withoutSuffix(name()).equals(name());
    }

    /** Whether both name the same place, whatever it held at the time. */
    public boolean isAt(Source other) {
        return kind == other.kind && path.equals(other.path) && entry.equals(other.entry);
    }
}
