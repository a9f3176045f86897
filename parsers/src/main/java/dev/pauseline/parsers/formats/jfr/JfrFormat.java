package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;

/** JDK Flight Recorder files, from JDK 8u262 on. */
public final class JfrFormat implements DocumentFormat {
    @Override
    public Format format() {
        return Format.JFR;
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public boolean recognises(String head) {
        return head.startsWith("FLR\0");
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        RecordingReader reader = new RecordingReader(runs);
        reader.read(document.stream());
        reader.finish(document.name());
    }
}
