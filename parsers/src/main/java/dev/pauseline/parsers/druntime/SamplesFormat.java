package dev.pauseline.parsers.druntime;

import dev.pauseline.model.Format;
import dev.pauseline.parsers.input.Document;
import dev.pauseline.parsers.input.DocumentFormat;
import dev.pauseline.parsers.text.Runs;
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
