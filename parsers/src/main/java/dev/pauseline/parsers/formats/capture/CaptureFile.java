package dev.pauseline.parsers.formats.capture;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a capture as it is recorded. Each batch goes to the operating system at once, so a killed recorder loses
 * none. The file is not touched until there is something to write.
 */
public final class CaptureFile implements CaptureSink, Closeable {
    private final Path path;
    private @Nullable Writer out;

    public CaptureFile(Path path) {
        this.path = path;
    }

    @Override
    public void append(List<Entry> entries) throws IOException {
        if (out == null) {
            out = Files.newBufferedWriter(path);
            out.write(CaptureFormat.HEADER + "\n");
        }
        for (Entry entry : entries) {
            out.write(EntryCodec.encode(entry));
            out.write('\n');
        }
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (out != null) {
            out.close();
        }
    }
}
