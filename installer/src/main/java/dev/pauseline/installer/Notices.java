package dev.pauseline.installer;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Gathers the licences of the libraries that a package holds. */
final class Notices {
    static final String INDEX = "THIRD-PARTY.txt";

    private Notices() {}

    /** Fails if the index leaves out a library, so that a new one cannot ship without its notice. */
    static void write(Path licences, List<Path> jars, Path to) throws IOException {
        List<String> listed = List.of(Files.readString(licences.resolve(INDEX)).split("[\\s,]+"));
        for (Path file : FileTrees.filesUnder(licences)) {
            FileTrees.copyInto(to, file);
        }
        for (Path jar : jars) {
            String artifact = jar.getFileName().toString().replaceFirst("-\\d.*", "");
            if (!artifact.startsWith("pauseline-") && !listed.contains(artifact)) {
                throw new IOException(artifact + " has no entry in " + licences.resolve(INDEX));
            }
            copyOwnNotices(jar, to.resolve(artifact));
        }
    }

    private static void copyOwnNotices(Path jar, Path to) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (Path entry : FileTrees.filesUnder(zip.getPath("/"))) {
                if (entry.getFileName().toString().matches("(?i)(.*-)?(license|notice)(\\.txt|\\.md)?")) {
                    FileTrees.copyInto(to, entry);
                }
            }
        }
    }
}
