package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.read.InputReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands tabs over as the window would, once it had read their files. */
public final class HandOvers {
    private HandOvers() {}

    public static SavedTab tabOn(Path... files) {
        return SavedTab.of(List.of(files).stream().map(Source::of).toList(), List.of());
    }

    public static Path save(Path file, HandOver.Choice choice, SavedTab... tabs) throws IOException {
        try (Spool spool = new Spool()) {
            List<OpenTab> open = new ArrayList<>();
            for (SavedTab tab : tabs) {
                List<Timeline> runs = InputReader.read(
                        tab.sources().stream()
                                .map(source -> Path.of(source.path()))
                                .toList(),
                        ReadListener.NONE,
                        spool);
                open.add(new OpenTab(
                        tab, Optional.of(new Snapshot.OfRuns(tab.name(), runs, List.of(), true)), runs, Map.of()));
            }
            OutputFile.write(file, out -> HandOver.write(open, 0, choice, new Locator(), out));
        }
        return file;
    }
}
