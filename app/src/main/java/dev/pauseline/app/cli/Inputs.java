package dev.pauseline.app.cli;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;

/** {@code PATH... [--sample] [--run N] [--from TIME] [--to TIME]}, for a command to mix in. */
final class Inputs {
    @Mixin
    final Sources sources = new Sources();

    @Mixin
    final RangeOptions narrowing = new RangeOptions();

    Inputs() {}

    Inputs(List<String> paths) {
        sources.names.addAll(paths);
    }

    /** Every run that the options leave, oldest first; never none. */
    List<RunPart> every() throws IOException {
        return narrowing.every(read());
    }

    /** The run that {@code --run} picks, or else the latest, with a note if there was a choice. */
    RunPart latest(Terminal terminal) throws IOException {
        return narrowing.latest(read(), terminal);
    }

    private List<Timeline> read() throws IOException {
        List<Path> paths = sources.paths();
        if (paths.isEmpty()) {
            throw new CommandException("Name a GC log, an archive or a folder, - for standard input, or --sample.");
        }
        return HeapGuardedReader.read(paths);
    }
}
