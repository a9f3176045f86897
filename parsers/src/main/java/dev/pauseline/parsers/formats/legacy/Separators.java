package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.parsers.spi.Token;

/** What separates and ends the figures in a bracket, as in "[SoftReference, 12 refs, 0.0001 secs]". */
final class Separators {
    static final Token COMMA = Token.of(", ");
    static final Token REFS = Token.of(" refs");
    static final Token SECONDS = Token.of(" secs]");
    static final Token MILLISECONDS = Token.of(" ms]");

    private Separators() {}
}
