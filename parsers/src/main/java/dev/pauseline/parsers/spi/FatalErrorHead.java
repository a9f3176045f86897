package dev.pauseline.parsers.spi;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the lines behind "#" with which HotSpot announces its death. They open its fatal error log, and it prints them
 * to standard output too. Each line is read by itself.
 */
public final class FatalErrorHead {
    private static final int LONGEST_TEXT = 160;
    private static final String NO_MEMORY = "# There is insufficient memory for the Java Runtime Environment";
    private static final String FATAL_ERROR = "# A fatal error has been detected by the Java Runtime Environment";
    private static final String OUT_OF_MEMORY = "#  fatal error: OutOfMemory encountered: ";

    private static final Pattern REFUSED = Pattern.compile("# Native memory allocation .*? (\\d{1,18}) bytes.*");
    private static final Pattern NO_THREAD = Pattern.compile("# (?:Cannot|Failed to) create .*[Tt]hread.*");
    private static final Pattern SIGNAL = Pattern.compile("#  (\\w+) \\(0x\\p{XDigit}+\\) at pc=0x.*, pid=.*");
    private static final Pattern INTERNAL = Pattern.compile("#  Internal Error \\((?:.*[/\\\\])?([^)]*)\\), pid=.*");
    private static final Pattern C_FRAME =
            Pattern.compile("# ([CV])  (?:\\[([^+\\]]+)[^\\]]*] *(.*?)(?:\\+0x.*)?|0x.*)");
    private static final Pattern STUB_FRAME = Pattern.compile("# v  ~(\\S+).*");
    private static final Pattern JAVA_FRAME =
            Pattern.compile("[jJA] +(?:\\d+%? +)?(?:(?:[cC][12]|jvmci) +)?([^\\s(]+\\.[^\\s(]+)\\(.*");

    private FatalErrorHead() {}

    /** Whether the line is the first with words. */
    public static boolean opens(String line) {
        return line.startsWith(NO_MEMORY) || line.startsWith(FATAL_ERROR);
    }

    /** A line of a stack, as in "j  Shop.sell(I)V+3". It has the bytecode's index, and no line number. */
    public static Optional<Frame> javaFrame(String line) {
        Matcher frame = JAVA_FRAME.matcher(line);
        return frame.matches() ? Optional.of(new Frame(frame.group(1), 0)) : Optional.empty();
    }

    /** Adds what the line says, at the run's latest time stamp. Any other line is ignored. */
    public static void read(String line, TimelineBuilder run) {
        Matcher match = REFUSED.matcher(line);
        if (line.startsWith(NO_MEMORY)) {
            run.outOfMemory(Double.NaN, OutOfMemoryField.NATIVE);
            note(run, FatalErrorField.OUT_OF_MEMORY, 1);
        } else if (line.startsWith(FATAL_ERROR)) {
            note(run, FatalErrorField.CRASH, 1);
        } else if (line.startsWith(OUT_OF_MEMORY)) {
            run.outOfMemory(Double.NaN, OutOfMemoryField.of(line.substring(OUT_OF_MEMORY.length())));
            note(run, FatalErrorField.OUT_OF_MEMORY, 1);
        } else if (match.usePattern(REFUSED).matches()) {
            note(run, FatalErrorField.REFUSED, Double.parseDouble(match.group(1)));
        } else if (NO_THREAD.matcher(line).matches()) {
            note(run, FatalErrorField.REFUSED_THREAD, 1);
        } else if (match.usePattern(SIGNAL).matches()) {
            describe(run, JvmFact.FATAL_ERROR, match.group(1));
        } else if (match.usePattern(INTERNAL).matches()) {
            describe(run, JvmFact.FATAL_ERROR, "Internal Error at " + match.group(1));
        } else if (run.jvm().has(JvmFact.FATAL_ERROR) && line.startsWith("# ")) {
            readFrame(line, run);
        }
    }

    private static void readFrame(String line, TimelineBuilder run) {
        Matcher match = C_FRAME.matcher(line);
        if (match.usePattern(C_FRAME).matches()) {
            String library = Objects.requireNonNullElse(match.group(2), "native code of no library");
            String function = Objects.toString(match.group(3), "").replaceFirst("\\(.*", "");
            describe(run, JvmFact.PROBLEMATIC_FRAME, function.isBlank() ? library : function + " of " + library);
            note(run, FatalErrorField.IN_NATIVE_LIBRARY, match.group(1).equals("C") ? 1 : 0);
        } else if (match.usePattern(STUB_FRAME).matches()) {
            describe(run, JvmFact.PROBLEMATIC_FRAME, match.group(1));
        } else {
            javaFrame(line.substring(2)).ifPresent(frame -> describe(run, JvmFact.PROBLEMATIC_FRAME, frame.method()));
        }
    }

    private static void describe(TimelineBuilder run, JvmFact fact, String text) {
        run.jvm().set(fact, text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
    }

    private static void note(TimelineBuilder run, FatalErrorField field, double value) {
        run.add(Double.NaN, new Sample<>(FatalErrorField.class).set(field, value));
    }
}
