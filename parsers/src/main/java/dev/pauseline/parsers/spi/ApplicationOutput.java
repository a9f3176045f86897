package dev.pauseline.parsers.spi;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.FailureStack;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;

/** Accounts for the lines that the application wrote between the JVM's own. Only the JVM's errors are of use. */
public final class ApplicationOutput {
    private static final Token ERROR = Token.of("java.lang.OutOfMemoryError");
    private static final Token THROWN = Token.of(" thrown");

    private static final Token AT = Token.of("at ");
    private static final Token COMMENT = Token.of("# ");
    private static final Token DIRECT_IN_USE = Token.of("(allocated: ");
    private static final Token DIRECT_LIMIT = Token.of(", limit: ");

    private ApplicationOutput() {}

    /** Whether the line has the error's name. A logger's prefix can make such a line look like one of the JVM's. */
    public static boolean namesError(Line line) {
        int from = line.position();
        line.moveTo(line.start());
        boolean named = line.contains(ERROR);
        line.moveTo(from);
        return named;
    }

    public static void read(Line line, TimelineBuilder run) {
        run.diagnostics().application(1);
        line.moveTo(line.start());
        if (run.code().failure().isOpen()) {
            readFrame(line, run.code().failure());
            line.moveTo(line.start());
        }
        if (line.startsWith(COMMENT)) {
            FatalErrorHead.read(line.rest().stripTrailing(), run);
        }
        int name = line.indexOf(ERROR);
        if (name < 0) {
            return;
        }
        line.moveTo(name + ERROR.length());
        // Lists of classes name it too: class loading, histograms, stack frames.
        boolean opensTrace = name == line.start() || line.byteAt(name - 2) == '"' || line.byteAt(name - 2) == ':';
        if (line.peek() == ':' || line.startsWith(THROWN) || (line.atEnd() && opensTrace)) {
            run.outOfMemory(Double.NaN, OutOfMemoryField.of(line.rest()));
            run.code().failure().begin();
            readDirectBuffers(line, run);
        }
    }

    /** From JDK 17: "Cannot reserve 8 bytes of direct buffer memory (allocated: 1024, limit: 1024)". */
    private static void readDirectBuffers(Line line, TimelineBuilder run) {
        double used = line.skipPast(DIRECT_IN_USE) ? line.integer() : Double.NaN;
        if (used >= 0 && line.skip(DIRECT_LIMIT)) {
            run.add(
                    Double.NaN,
                    new Sample<>(ProcessMemoryField.class)
                            .set(ProcessMemoryField.DIRECT, used)
                            .set(ProcessMemoryField.DIRECT_LIMIT, line.integer()));
        }
    }

    /** "at java.base/java.lang.Thread.start(Thread.java:809)". Any other line ends the trace. */
    private static void readFrame(Line line, FailureStack stack) {
        line.skipSpaces();
        int open = line.skip(AT) ? line.indexOf('(') : -1;
        String method = open < 0 ? "" : line.text(line.position(), open);
        if (method.isEmpty() || method.contains(" ")) {
            stack.end();
            return;
        }
        line.moveTo(open);
        double number = line.skipPast(':') ? line.integer() : 0;
        stack.add(new Frame(method.substring(method.lastIndexOf('/') + 1), number > 0 ? (int) number : 0));
    }
}
