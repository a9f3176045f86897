package dev.pauseline.app.format;

import java.util.regex.Pattern;

/** Makes text from a log fit to show. A log can hold any character, and none of them may act. */
public final class LogText {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Cn}\\p{Zl}\\p{Zp}]");
    private static final Pattern INVISIBLE_IN_LINES = Pattern.compile("(?![\t\n])" + INVISIBLE.pattern());

    private LogText() {}

    /** For a table's cell or a label: a space for each tab, line break or other control character, and the rest {@link #marked}. */
    public static String oneLine(String text) {
        return marked(CONTROL.matcher(text).replaceAll(" "));
    }

    /** For a picture or a page: a visible mark for each character that XML forbids or that turns text around. */
    public static String marked(String text) {
        return INVISIBLE.matcher(text).replaceAll("\ufffd");
    }

    /** As {@link #marked}, for text that has tabs and line feeds of ours. */
    public static String markedLines(String text) {
        return INVISIBLE_IN_LINES.matcher(text).replaceAll("\ufffd");
    }
}
