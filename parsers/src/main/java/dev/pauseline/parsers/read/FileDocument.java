package dev.pauseline.parsers.read;

import dev.pauseline.model.SourceText;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileContent;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.lines.DocumentText;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A part as a {@link DocumentFormat} reads it. */
final class FileDocument implements Document, Closeable {
    private final InputFile part;
    private final ReadProgress watch;
    private final DocumentText text;
    private @Nullable InputStream stream;
    private @Nullable Path copy;

    FileDocument(InputFile part, ReadProgress watch) {
        this.part = part;
        this.watch = watch;
        this.text = new DocumentText(part.name(), part.content());
    }

    SourceText text() {
        return text;
    }

    @Override
    public String name() {
        return part.name().full();
    }

    @Override
    public InputStream stream() throws IOException {
        if (stream == null) {
            CountedStream counted = watch.working(text.remembering(part.open()));
            if (part.size() > 0) {
                watch.measureBy(() -> (double) counted.count() / (double) part.size());
            }
            stream = counted;
        }
        return stream;
    }

    @Override
    public Path file() throws IOException {
        if (part.content() instanceof FileContent file && file.start() == 0) {
            return file.path();
        }
        if (copy == null) {
            try {
                copy = Files.createTempFile("pauseline-", ".copy");
                try (OutputStream out = Files.newOutputStream(copy)) {
                    stream().transferTo(out);
                }
            } catch (RefusedInputException e) {
                throw e;
            } catch (IOException e) {
                throw Spool.noRoom(part.name(), e);
            }
        }
        return copy;
    }

    @Override
    public long firstLine() {
        return 1;
    }

    @Override
    public void progress(double fraction) {
        watch.report(fraction);
    }

    @Override
    public void close() throws IOException {
        if (stream != null) {
            stream.close();
        }
        if (copy != null) {
            Files.deleteIfExists(copy);
        }
    }
}
