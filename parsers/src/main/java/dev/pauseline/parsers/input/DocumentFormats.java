package dev.pauseline.parsers.input;

import dev.pauseline.parsers.capture.CaptureFormat;
import dev.pauseline.parsers.druntime.SamplesFormat;
import dev.pauseline.parsers.jfr.JfrFormat;
import java.util.List;

/** The formats that are not line logs. A file is offered to these first. */
final class DocumentFormats {
    static final List<DocumentFormat> ALL = List.of(new JfrFormat(), new SamplesFormat(), new CaptureFormat());

    private DocumentFormats() {}
}
