package dev.pauseline.parsers.input;

/** One layer that a container, journal or log shipper put around each line. Equal wrappers unwrap alike. */
interface Wrapper {
    /** Takes this layer off the envelope's text. False, with the text as it was, if the line does not have it. */
    boolean unwrap(Envelope envelope);
}
