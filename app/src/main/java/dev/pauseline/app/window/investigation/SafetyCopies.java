package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.SafetyCopy;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.FileTab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Keeps a copy on disk of each tab whose data is in no file, and brings all up to date when the process is ended. */
final class SafetyCopies {
    private final Settings settings;
    private final Consumer<String> trouble;
    private final Map<KeptTab, SafetyCopy> copies = new ConcurrentHashMap<>();
    private final Runnable callOffExitWork = Background.atExit(() -> copies.forEach(this::write));

    SafetyCopies(Settings settings, Consumer<String> trouble) {
        this.settings = settings;
        this.trouble = trouble;
    }

    /** Returns where the copy lies, or will in a moment. Empty for a tab that needs none. */
    Optional<Source> update(KeptTab tab) {
        Optional<Snapshot> data = tab.dataInNoFile();
        if (data.isEmpty()) {
            letGo(tab);
            return Optional.empty();
        }
        try {
            SafetyCopy copy = copies.containsKey(tab) ? copies.get(tab) : new SafetyCopy(settings.folder(), data.get());
            copies.put(tab, copy);
            if (copy.isDue(tab.tab().isLive())) {
                Background.cleanUp(() -> write(copy, data.get()));
            }
            return Optional.of(copy.source());
        } catch (IOException e) {
            tell();
            return Optional.empty();
        }
    }

    /** Nobody is asked before a followed log or standard input is dropped, so its copy stays among the recent files. */
    void letGo(KeptTab tab) {
        SafetyCopy copy = copies.remove(tab);
        if (copy != null && tab.tab() instanceof FileTab) {
            close(tab, copy);
            settings.addRecent(List.of(Path.of(copy.source().path())));
        } else if (copy != null) {
            Background.cleanUp(copy::delete);
        }
    }

    /** Pauseline quits in good order. The copies that are left stay for the last tabs. */
    void end() {
        copies.forEach(this::close);
        copies.clear();
        callOffExitWork.run();
    }

    private void close(KeptTab tab, SafetyCopy copy) {
        Optional<Snapshot> last = tab.dataInNoFile();
        Background.cleanUp(() -> {
            last.ifPresent(data -> write(copy, data));
            copy.close();
        });
    }

    private void write(KeptTab tab, SafetyCopy copy) {
        tab.dataInNoFile().ifPresent(data -> write(copy, data));
    }

    private void write(SafetyCopy copy, Snapshot data) {
        try {
            copy.write(data);
        } catch (IOException e) {
            tell();
        }
    }

    private void tell() {
        trouble.accept("Pauseline cannot write to " + settings.folder()
                + ", so live tabs and comparisons would not outlast a crash."
                + " To keep them, use File > Save Investigation.");
    }
}
