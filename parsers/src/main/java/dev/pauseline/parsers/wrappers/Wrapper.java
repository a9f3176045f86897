package dev.pauseline.parsers.wrappers;

/** One layer that a container, journal or log shipper put around each line. Equal wrappers unwrap alike. */
interface Wrapper {
    /** Takes this layer off the line's text. False, with the text as it was, if the line does not have it. */
    boolean unwrap(WrappedLine wrapped);
}
