package dev.pauseline.parsers.input;

import java.util.List;

/** The formats that are not line logs. A file is offered to these first. */
final class DocumentFormats {
    static final List<DocumentFormat> ALL = List.of();

    private DocumentFormats() {}
}
