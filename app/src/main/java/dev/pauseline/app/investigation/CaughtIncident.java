package dev.pauseline.app.investigation;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.findings.Severity;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What the user was notified of.
 *
 * @param source the title of its tab
 * @param assumptions under which it was found
 * @param snapshot where its minutes belong, which need not exist; empty if nothing at all could be written
 */
public record CaughtIncident(
        Instant at,
        String source,
        Severity severity,
        String sentence,
        Assumptions assumptions,
        Optional<Path> snapshot) {
    /** As the minutes that followed show it. */
    public CaughtIncident retold(String later) {
        return new CaughtIncident(at, source, severity, later, assumptions, snapshot);
    }

    CaughtIncident in(Path file) {
        return new CaughtIncident(at, source, severity, sentence, assumptions, Optional.of(file));
    }
}
