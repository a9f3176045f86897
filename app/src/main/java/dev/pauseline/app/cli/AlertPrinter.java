package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.AlertText;
import dev.pauseline.app.watch.Lookout;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.watch.Alert;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Prints a line for each incident of a recording as it begins. */
final class AlertPrinter {
    private final Lookout lookout = new Lookout(List.of());
    private final Terminal terminal;
    private final Consumer<String> print;
    private final Assumptions assumptions;
    private boolean failed;

    AlertPrinter(Terminal terminal, Path capture, Assumptions assumptions) {
        this.terminal = terminal;
        this.assumptions = assumptions;
        print = isStandardOutput(capture) ? terminal::note : terminal::print;
    }

    void look(LiveSource.Status status, List<Timeline> runs) {
        try {
            for (Alert alert : lookout.look(status, runs, assumptions)) {
                // The command's last line tells of an orderly exit.
                if (alert.severity() != Severity.NOTE) {
                    print.accept(TimeFormat.of(alert.excerpt()).formatInFull(alert.time()) + "  "
                            + alert.severity().label() + ": " + AlertText.sentence(alert, status.message()));
                }
            }
            terminal.out().flush();
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (!failed) {
                terminal.note("warning: the recording goes on, but incidents may not be printed: " + failure);
            }
            failed = true;
        }
    }

    private static boolean isStandardOutput(Path capture) {
        try {
            return Files.isSameFile(capture, Path.of("/dev/stdout"));
        } catch (IOException noSuchDevice) {
            return false;
        }
    }
}
