package dev.pauseline.parsers.read;

import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.lines.DocumentText;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A file as a {@link DocumentFormat} reads it. */
final class FileDocument implements Document, Closeable {
    private final InputFile file;
    private final ReadProgress progress;
    private final DocumentText text;
    private @Nullable InputStream stream;

    FileDocument(InputFile file, ReadProgress progress) {
        this.file = file;
        this.progress = progress;
        this.text = new DocumentText(file.name(), file.content());
    }

    @Override
    public SourceText text() {
        return text;
    }

    @Override
    public String name() {
        return file.name().full();
    }

    @Override
    public InputStream stream() throws IOException {
        if (stream == null) {
            CountedStream counted = progress.working(text.remembering(file.open()));
            if (file.size() > 0) {
                progress.measureBy(() -> (double) counted.count() / (double) file.size());
            }
            stream = counted;
        }
        return stream;
    }

    @Override
    public void close() throws IOException {
        if (stream != null) {
            stream.close();
        }
    }
}
