package dev.pauseline.app.input;

import dev.pauseline.parsers.text.Entity;
import java.util.regex.Pattern;

/** Takes off what a chat or a ticket does to a log. Quoting and folding are left to the readers, which mend them in files too. */
public final class PastedText {
    /** Markdown's fences with their language, Jira's blocks, and HTML's and a forum's tags. */
    private static final Pattern FENCE = Pattern.compile(
            "(?m)(?:```+|~~~+)(?:\\w+$)?|\\{(?:code|noformat|quote)(?::[^}\\n]*)?}|</?(?:pre|code)>|\\[/?code]");

    private static final Pattern INLINE_CODE = Pattern.compile("(?m)^\\h*(?:`(.+)`|\\{\\{(.+)}})\\h*$");
    private static final Pattern MARKDOWN_ESCAPE = Pattern.compile("\\\\([\\[\\]()*_>#-])");

    private PastedText() {}

    public static String asLog(String pasted) {
        String text = pasted.replaceAll("\\R", "\n").replaceAll("\\p{Zs}", " ").replaceAll("[\\p{Cf}]", "");
        text = FENCE.matcher(text).replaceAll("\n");
        text = INLINE_CODE.matcher(text).replaceAll("$1$2");
        if (text.contains("\\[")) {
            text = MARKDOWN_ESCAPE.matcher(text).replaceAll("$1");
        }
        if (text.contains("&gt;") || text.contains("&nbsp;")) {
            text = Entity.decodeAll(text);
        }
        // Editors make an arrow of "->", and curl the quotes of OpenJ9's XML.
        text = text.replaceAll("→|[–—]>", "->").replaceAll("[“”]", "\"");
        // A copy seldom takes the last line's end along, and without it that line would count as cut off.
        return text.strip() + "\n";
    }
}
