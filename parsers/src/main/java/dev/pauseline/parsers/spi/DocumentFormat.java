package dev.pauseline.parsers.spi;

import dev.pauseline.model.source.Format;
import java.io.IOException;

/** A format that is read a whole file at a time rather than line by line. {@link DocumentFormats} lists them. */
public interface DocumentFormat {
    /** The format of the runs that {@link #read} starts. */
    Format format();

    /** Whether the format's files are not text, and so must be recognised before any text is decoded. */
    default boolean isBinary() {
        return false;
    }

    /**
     * Whether a file is of this format. It is asked of every file, so it must load no heavy classes.
     *
     * @param head the first bytes of {@link Document#stream()}, up to 8 KB of them, a character for each byte
     */
    boolean recognises(String head);

    /**
     * Reads the file into runs that already have their name and their source text. Damage is a warning in a run.
     *
     * @throws dev.pauseline.parsers.spi.RefusedInputException if nothing can be read, with a sentence that names the document
     */
    void read(Document document, Runs runs) throws IOException;
}
