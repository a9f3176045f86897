package dev.pauseline.app.investigation;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** Data below the settings folder that has no file elsewhere. Each file has a folder that only its owner can enter. */
final class KeptFiles {
    private static final Duration KEPT = Duration.ofDays(30);

    private final Path folder;

    KeptFiles(Path folder) {
        this.folder = folder;
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(folder), "");
    }

    List<File> folders() {
        return filesIn(folder.toFile());
    }

    /** Deletes the folders in which everything is old, and nothing is wanted. */
    void tidy(List<Source> wanted) {
        long oldest = System.currentTimeMillis() - KEPT.toMillis();
        for (File own : folders()) {
            List<File> files = filesIn(own);
            if (!files.isEmpty()
                    && files.stream()
                            .allMatch(file -> file.lastModified() < oldest
                                    && wanted.stream().noneMatch(Source.of(file.toPath())::isAt))) {
                FileUtils.deleteQuietly(own);
            }
        }
    }

    static List<File> filesIn(File folder) {
        return List.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]));
    }
}
