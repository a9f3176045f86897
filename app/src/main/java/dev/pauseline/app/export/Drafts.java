package dev.pauseline.app.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * The files that are being written, which a process that is ended must not leave behind. File.deleteOnExit never forgets
 * a path, so it hears of them only once the process is exiting. It acts after the other exit hooks, which may write too.
 */
final class Drafts {
    private static final Set<Path> OPEN = new HashSet<>();
    private static boolean exiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Drafts::exit, "pauseline-drafts"));
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    private Drafts() {}

    /** Only its owner can enter a temporary folder, so not even a killed process leaves a draft for others. */
    static synchronized Path beside(Path target) throws IOException {
        Path draft = Files.createTempDirectory(target.toAbsolutePath().resolveSibling(""), ".pauseline-")
                .resolve("draft");
        OPEN.add(draft);
        if (exiting) {
            deleteOnExit(draft);
        }
        return draft;
    }

    static synchronized void remove(Path draft) {
        draft.toFile().delete();
        draft.resolveSibling("").toFile().delete();
        OPEN.remove(draft);
    }

    private static synchronized void exit() {
        exiting = true;
        OPEN.forEach(Drafts::deleteOnExit);
    }

    private static void deleteOnExit(Path draft) {
        draft.resolveSibling("").toFile().deleteOnExit();
        draft.toFile().deleteOnExit();
    }
}
