package dev.pauseline.app.format;

import dev.pauseline.parsers.formats.capture.SnapshotFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Names what the user opened. */
public final class PathNames {
    private PathNames() {}

    /** "gc.log", or "gc.log and 3 more". */
    public static String of(List<Path> paths) {
        Path first = paths.get(0);
        String name = first.toString().equals("-")
                ? "Standard input"
                : Objects.toString(first.toAbsolutePath().normalize().getFileName(), first.toString());
        return paths.size() == 1 ? SnapshotFormat.withoutSuffix(name) : name + " and " + (paths.size() - 1) + " more";
    }

    /** For a file on any system: "Orders (pid 4312)" gives "Orders-pid-4312". */
    public static String safe(String name) {
        return name.replaceAll("[^\\w.]+", "-").replaceAll("-$", "");
    }
}
