package dev.pauseline.parsers.text;

/** The entities of XML and HTML that stand for characters of a log. */
public enum Entity {
    SPACE("&nbsp;", ' '),
    GREATER("&gt;", '>'),
    GREATER_BY_NUMBER("&#62;", '>'),
    LESS("&lt;", '<'),
    LESS_BY_NUMBER("&#60;", '<'),
    QUOTE("&quot;", '"'),
    QUOTE_BY_NUMBER("&#34;", '"'),
    APOSTROPHE("&apos;", '\''),
    /** Last, so that the text which it gives is not decoded again. */
    AMPERSAND("&amp;", '&');

    private final String written;
    private final char meant;

    Entity(String written, char meant) {
        this.written = written;
        this.meant = meant;
    }

    public String written() {
        return written;
    }

    public char meant() {
        return meant;
    }

    public static String decodeAll(String text) {
        if (text.indexOf('&') < 0) {
            return text;
        }
        String plain = text;
        for (Entity entity : values()) {
            plain = plain.replace(entity.written, String.valueOf(entity.meant));
        }
        return plain;
    }
}
