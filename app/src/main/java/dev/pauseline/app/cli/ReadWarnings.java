package dev.pauseline.app.cli;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;

/** Tells on standard error of damage that can affect the figures. */
final class ReadWarnings {
    private static final int SHOWN = 5;

    private ReadWarnings() {}

    static void print(Timeline timeline, Terminal terminal) {
        Diagnostics diagnostics = timeline.diagnostics();
        List<Diagnostics.Problem> warnings = diagnostics.warnings();
        for (Diagnostics.Problem warning : warnings.subList(0, Math.min(SHOWN, warnings.size()))) {
            terminal.note("warning: " + place(timeline, warning) + ": " + warning.message());
        }
        if (warnings.size() > SHOWN) {
            terminal.note("warning: " + timeline.name() + ": " + Units.count(warnings.size() - SHOWN)
                    + " more, which 'summary --json' lists");
        }
        if (!diagnostics.unknownLines().isEmpty()) {
            long more = diagnostics.notUnderstood() - 1;
            terminal.note(
                    "warning: " + place(timeline, diagnostics.unknownLines().get(0)) + ": line not understood"
                            + (more > 0 ? ", and " + Units.count(more) + " more" : ""));
        }
    }

    private static String place(Timeline timeline, Diagnostics.Problem problem) {
        Optional<SourceText.Location> location = timeline.locate(problem.line());
        if (location.isPresent()) {
            return location.get().file() + ":" + location.get().line();
        }
        return problem.line() == Diagnostics.Problem.NO_LINE ? timeline.name() : timeline.name() + ":" + problem.line();
    }
}
