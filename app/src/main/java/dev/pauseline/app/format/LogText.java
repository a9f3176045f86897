package dev.pauseline.app.format;

import java.util.regex.Pattern;

/** Makes text from a log fit to show. A log can hold any character, and none of them may act. */
public final class LogText {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Cn}]");

    private LogText() {}

    /** For a table's cell or a label: a space for each tab, line break or other control character. */
    public static String oneLine(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** For a picture or a page: a visible mark for each character that XML forbids or that turns text around. */
    public static String marked(String text) {
        return INVISIBLE.matcher(text).replaceAll("\ufffd");
    }
}
