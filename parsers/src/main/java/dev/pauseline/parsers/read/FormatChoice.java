package dev.pauseline.parsers.read;

import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.formats.DocumentFormats;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.wrappers.RecordExport;
import java.io.IOException;
import java.util.Optional;

/** Chooses how a file is read: as a document of some format, or else as the lines of a log. */
final class FormatChoice {
    private FormatChoice() {}

    /** Decodes the stream as its reader needs it. Empty if that is a reader of lines. */
    static Optional<DocumentFormat> prepare(DecodedStream content) throws IOException {
        for (DocumentFormat format : DocumentFormats.ALL) {
            if (format.isBinary() && format.recognises(content.head())) {
                return Optional.of(format);
            }
        }
        content.decodeText();
        if (content.head().isEmpty()) {
            String damage = content.damage();
            throw damage == null
                    ? UnusableFileException.unrelated("is empty")
                    : UnusableFileException.unreadable(damage);
        }
        for (DocumentFormat format : DocumentFormats.ALL) {
            if (format.recognises(content.head())) {
                return Optional.of(format);
            }
        }
        RecordExport.splitRecords(content);
        return Optional.empty();
    }
}
