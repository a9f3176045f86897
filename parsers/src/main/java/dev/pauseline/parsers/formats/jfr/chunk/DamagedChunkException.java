package dev.pauseline.parsers.formats.jfr.chunk;

/** The bytes of a chunk do not fit the format, or the types that the chunk itself declares. */
public final class DamagedChunkException extends RuntimeException {
    DamagedChunkException(String what) {
        super(what);
    }
}
