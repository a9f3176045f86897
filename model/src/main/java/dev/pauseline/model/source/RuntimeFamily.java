package dev.pauseline.model.source;

/** Which kind of runtime wrote a source. It decides which troubles can occur, and which flags exist. */
public enum RuntimeFamily {
    HOTSPOT,
    OPENJ9,
    /** A program compiled by GraalVM, with its own serial collector. */
    NATIVE_IMAGE,
    D
}
