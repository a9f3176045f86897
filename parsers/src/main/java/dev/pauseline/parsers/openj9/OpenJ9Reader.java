package dev.pauseline.parsers.openj9;

import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.LogReader;
import dev.pauseline.parsers.text.Runs;
import org.jspecify.annotations.Nullable;

/** Splits lines into tags, accounts for each line, and notices when the JVM has restarted. */
final class OpenJ9Reader implements LogReader {
    private final Runs runs;
    private final Tag tag = new Tag();
    private @Nullable Run run;
    private double lastId = Double.NaN;
    private String version = "";

    OpenJ9Reader(Runs runs) {
        this.runs = runs;
    }

    @Override
    public void read(Line line) {
        Run current = run == null ? restart() : run;
        line.skipSpaces();
        if (line.atEnd()) {
            current.diagnostics().passedOver();
            return;
        }
        if (line.peek() != '<' && !skipToLog(line)) {
            current.diagnostics().application(1);
            return;
        }
        Reading reading = Reading.PASSED_OVER;
        while (reading != Reading.NOT_UNDERSTOOD && line.peek() == '<') {
            if (tag.read(line)) {
                current = isRestart() ? restart() : current;
                reading = reading.and(readTag(current));
                line.skipSpaces();
            } else {
                reading = Reading.NOT_UNDERSTOOD;
            }
        }
        if (reading == Reading.UNDERSTOOD) {
            current.diagnostics().understood();
        } else if (reading == Reading.PASSED_OVER) {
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

    private Reading readTag(Run current) {
        if (tag.name().equals("verbosegc")) {
            version = tag.text(Header.VERSION);
            return Reading.UNDERSTOOD;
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

    private Run restart() {
        finish();
        run = new Run(runs.start());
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
