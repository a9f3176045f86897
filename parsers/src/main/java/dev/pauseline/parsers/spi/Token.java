package dev.pauseline.parsers.spi;

import java.nio.charset.StandardCharsets;

/** Fixed text that a {@link Line} can match without decoding. */
public final class Token {
    final byte[] bytes;
    private final String text;

    private Token(String text) {
        this.text = text;
        this.bytes = text.getBytes(StandardCharsets.UTF_8);
    }

    public static Token of(String text) {
        return new Token(text);
    }

    public int length() {
        return bytes.length;
    }

    @Override
    public String toString() {
        return text;
    }
}
