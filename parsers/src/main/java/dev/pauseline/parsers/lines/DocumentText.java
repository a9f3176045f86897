package dev.pauseline.parsers.lines;

import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileName;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** The raw lines of a document, which its own reader did not index. They are indexed when first asked for. */
public final class DocumentText implements SourceText {
    private final FileName name;
    private final Content content;
    private final CRC32 checksum = new CRC32();
    private long length;
    private @Nullable IndexedText indexed;

    public DocumentText(FileName name, Content content) {
        this.name = name;
        this.content = content;
    }

    /** The stream, with what passes remembered so that a change to the file can be told. */
    public InputStream remembering(InputStream in) {
        return new CountedStream(new CheckedInputStream(in, checksum), bytes -> length += bytes);
    }

    @Override
    public Location locate(long line) {
        return new Location(name.brief(), line);
    }

    @Override
    public synchronized List<Line> read(long first, long last) throws IOException {
        if (indexed == null) {
            checkUnchanged();
            indexed = index();
        }
        return indexed.read(first, last);
    }

    private void checkUnchanged() throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(content.open(0), new CRC32())) {
            if (in.skip(length) != length || in.getChecksum().getValue() != checksum.getValue()) {
                throw IndexedText.changed(name);
            }
        }
    }

    private IndexedText index() throws IOException {
        IndexedText text = new IndexedText();
        LineSplitter splitter = new LineSplitter(1);
        try (InputStream in = content.open(0)) {
            text.open(splitter, in, name, content);
            splitter.readAll(line -> {});
        }
        return text;
    }
}
