package dev.pauseline.app.cli;

import dev.pauseline.app.report.TextTable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Where a command writes: results to standard output; warnings, progress and errors to standard error. */
public final class Terminal {
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean unicode;

    public Terminal(OutputStream out, OutputStream err, Charset charset) {
        this.out = new PrintWriter(out, false, charset);
        this.err = new PrintWriter(err, true, charset);
        this.unicode = charset.equals(StandardCharsets.UTF_8);
    }

    public static Terminal system() {
        return new Terminal(
                new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), systemCharset());
    }

    private static Charset systemCharset() {
        // JDK 17 names a console's encoding with "sun."; later releases name it without.
        String console = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        try {
            return console == null ? Charset.defaultCharset() : Charset.forName(console);
        } catch (IllegalArgumentException unknown) {
            return Charset.defaultCharset();
        }
    }

    /** One line of the result. It may hold text from a log. */
    void print(String line) {
        out.println(harmless(line));
    }

    /** After an empty line; nothing if it has no rows. */
    void table(TextTable table) {
        if (!table.rows().isEmpty()) {
            print("");
            table.lines().forEach(line -> print("  " + line));
        }
    }

    /** One line of warning or progress. It may hold text from a log. */
    void note(String line) {
        out.flush();
        err.println(harmless(line));
    }

    /** Unfiltered, for text that is ours or already escaped. */
    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Control characters would let a log move the cursor or retitle the window. */
    private String harmless(String line) {
        StringBuilder text = new StringBuilder(line.length());
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                text.append(c == '\t' ? ' ' : '?');
            } else {
                text.append(unicode ? c : plain(c));
            }
        }
        return text.toString();
    }

    private static char plain(char c) {
        return switch (c) {
            case 'µ' -> 'u';
            case '–', '·' -> '-';
            case '×' -> 'x';
            default -> c;
        };
    }
}
