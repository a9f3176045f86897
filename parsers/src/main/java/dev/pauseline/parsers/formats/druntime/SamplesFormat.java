package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;

/** A table of timed samples of a D program's GC statistics, as a sampler or a spreadsheet writes it. */
public final class SamplesFormat implements DocumentFormat {
    @Override
    public Format format() {
        return Format.D_SAMPLES;
    }

    @Override
    public boolean recognises(String head) {
        return Column.isNamedIn(head) && HeaderRow.separatorOf(head).isPresent();
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        new SamplesReader(document, runs).read();
    }
}
