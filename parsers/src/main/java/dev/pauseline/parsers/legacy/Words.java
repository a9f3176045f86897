package dev.pauseline.parsers.legacy;

import dev.pauseline.parsers.text.Token;

/** What separates and ends the figures in a bracket, as in "[SoftReference, 12 refs, 0.0001 secs]". */
final class Words {
    static final Token COMMA = Token.of(", ");
    static final Token REFS = Token.of(" refs");
    static final Token SECONDS = Token.of(" secs]");
    static final Token MILLISECONDS = Token.of(" ms]");

    private Words() {}
}
