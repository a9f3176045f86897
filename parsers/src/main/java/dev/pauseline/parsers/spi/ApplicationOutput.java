package dev.pauseline.parsers.spi;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;

/** Accounts for the lines that the application wrote between the JVM's own. Only an OutOfMemoryError is of use. */
public final class ApplicationOutput {
    private static final Token ERROR = Token.of("java.lang.OutOfMemoryError");
    private static final Token THROWN = Token.of(" thrown");

    private ApplicationOutput() {}

    /** Whether the name of the error follows the cursor. */
    public static boolean namesError(Line line) {
        return line.contains(ERROR);
    }

    public static void read(Line line, TimelineBuilder run) {
        run.diagnostics().application(1);
        line.moveTo(line.start());
        int name = line.indexOf(ERROR);
        if (name < 0) {
            return;
        }
        line.moveTo(name + ERROR.length());
        // Lists of classes name it too: class loading, histograms, stack frames.
        boolean opensTrace = name == line.start() || line.byteAt(name - 2) == '"' || line.byteAt(name - 2) == ':';
        if (line.peek() == ':' || line.startsWith(THROWN) || (line.atEnd() && opensTrace)) {
            run.outOfMemory(Double.NaN, OutOfMemoryField.of(line.rest()));
        }
    }
}
