package dev.pauseline.app.window.tabs;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.SameJvm;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells whether a file that is dropped on a tab is the recording of one of its logs. */
final class DroppedRecording {
    private static final Pattern NAME = Pattern.compile("(?i)\\.jfr(\\.\\w+)?$");

    private DroppedRecording() {}

    /** Reads the file, so keep it off the FX thread. */
    static boolean fitsOneOf(List<Timeline> runs, Path file) {
        List<Timeline> logs = runs.stream()
                .filter(run -> run.source().format() != Format.JFR
                        && run.jvm().text(JvmFact.RECORDING).isEmpty())
                .toList();
        if (logs.isEmpty() || !NAME.matcher(file.toString()).find() || !Files.isRegularFile(file)) {
            return false;
        }
        try {
            return HeapGuardedReader.read(List.of(file)).stream()
                    .allMatch(recording -> logs.stream()
                                    .filter(log -> SameJvm.shift(log, recording).isPresent())
                                    .count()
                            == 1);
        } catch (RefusedInputException explainedInItsOwnTab) {
            return false;
        }
    }
}
