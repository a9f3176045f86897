package dev.pauseline.parsers.formats;

import dev.pauseline.parsers.formats.capture.CaptureFormat;
import dev.pauseline.parsers.formats.capture.SnapshotFormat;
import dev.pauseline.parsers.formats.druntime.SamplesFormat;
import dev.pauseline.parsers.formats.jfr.JfrFormat;
import dev.pauseline.parsers.formats.reports.FatalErrorFormat;
import dev.pauseline.parsers.formats.reports.TrackingFormat;
import dev.pauseline.parsers.spi.DocumentFormat;
import java.util.List;

/** The formats that are not line logs. A file is offered to these first. */
public final class DocumentFormats {
    public static final List<DocumentFormat> ALL = List.of(
            new JfrFormat(),
            new SamplesFormat(),
            new CaptureFormat(),
            new SnapshotFormat(),
            new FatalErrorFormat(),
            new TrackingFormat());

    private DocumentFormats() {}
}
