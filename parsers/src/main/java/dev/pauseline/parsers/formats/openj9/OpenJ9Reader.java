package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import org.jspecify.annotations.Nullable;

/** Splits lines into tags, accounts for each line, and notices when the JVM has restarted. */
final class OpenJ9Reader implements LogReader {
    private final Runs runs;
    private final Tag tag = new Tag();
    private @Nullable OpenJ9Run run;
    private double lastId = Double.NaN;
    private String version = "";

    OpenJ9Reader(Runs runs) {
        this.runs = runs;
    }

    @Override
    public void read(Line line) {
        OpenJ9Run current = run == null ? restart() : run;
        line.skipSpaces();
        if (line.atEnd()) {
            current.diagnostics().passedOver();
            return;
        }
        if (line.peek() != '<' && !skipToLog(line)) {
            current.readApplicationOutput(line);
            return;
        }
        TagOutcome reading = TagOutcome.PASSED_OVER;
        while (reading != TagOutcome.NOT_UNDERSTOOD && line.peek() == '<') {
            if (tag.read(line)) {
                current = isRestart() ? restart() : current;
                reading = reading.and(readTag(current));
                line.skipSpaces();
            } else {
                reading = TagOutcome.NOT_UNDERSTOOD;
            }
        }
        if (reading == TagOutcome.UNDERSTOOD) {
            current.diagnostics().understood();
        } else if (reading == TagOutcome.PASSED_OVER) {
            current.diagnostics().passedOver();
        } else {
            current.diagnostics().notUnderstood(line.number(), line.toString());
        }
    }

    /** On standard error, a tag can follow output of the application's that has no line end. */
    private static boolean skipToLog(Line line) {
        int bracket = line.indexOf('<');
        line.moveTo(bracket < 0 ? line.end() : bracket);
        return OpenJ9Format.isOpening(line);
    }

    private TagOutcome readTag(OpenJ9Run current) {
        if (tag.name().equals("verbosegc")) {
            version = tag.text(Header.VERSION);
            return TagOutcome.UNDERSTOOD;
        }
        if (tag.name().equals("initialized")) {
            current.header().version(version);
        }
        return current.read(tag);
    }

    /** Ids rise through a run, also in the header that each rotated file repeats. */
    private boolean isRestart() {
        if (!tag.name().equals("initialized") && !tag.name().equals("exclusive-start")) {
            return false;
        }
        double id = tag.number(Tag.ID);
        boolean restart = id < lastId || (id == lastId && id == 1);
        lastId = id;
        return restart;
    }

    private OpenJ9Run restart() {
        finish();
        run = new OpenJ9Run(runs.start());
        return run;
    }

    @Override
    public void settle() {
        // An event is added at its last tag, so none is ever held.
    }

    @Override
    public void finish() {
        if (run != null) {
            run.finish();
        }
    }
}
