package dev.pauseline.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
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

    @SuppressWarnings("DefaultCharset") // The JDK's choice for standard output is the one that we want.
    public static Terminal system() {
        // JDK 17 has no PrintStream.charset(). It names a console's code page here, which on Windows is not the
        // default.
        String console = System.getProperty("sun.stdout.encoding");
        Charset charset = Charset.forName(
                console != null && Charset.isSupported(console)
                        ? console
                        : new OutputStreamWriter(System.out).getEncoding());
        return new Terminal(
                new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), charset);
    }

    /** One line of the result. It may hold text from a log. */
    void print(String line) {
        out.println(harmless(line));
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
        line.codePoints().forEach(c -> {
            int type = Character.getType(c);
            if (type == Character.CONTROL
                    || type == Character.FORMAT
                    || type == Character.LINE_SEPARATOR
                    || type == Character.PARAGRAPH_SEPARATOR) {
                text.append(c == '\t' ? ' ' : '?');
            } else {
                text.append(unicode ? Character.toString(c) : ascii(c));
            }
        });
        return text.toString();
    }

    /** Our own signs, for a terminal that would show each as a question mark. */
    private static String ascii(int c) {
        return switch (c) {
            case 'µ' -> "u";
            case '–', '·' -> "-";
            case '×' -> "x";
            case '≥' -> ">=";
            case '←' -> "<-";
            case '…' -> "...";
            default -> Character.toString(c);
        };
    }
}
