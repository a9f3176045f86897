package dev.pauseline.parsers.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A file that the walk has come to, unpacked and not yet read. It is valid until the walk goes on. */
public final class FoundFile {
    /** The steps that were applied to the file's stream, so that they can be repeated for raw lines. */
    public interface Decoding {
        void applyTo(DecodedStream stream) throws IOException;
    }

    /**
     * Where a stream comes from.
     *
     * @param path null unless the file can be opened again
     * @param size of the file as the user has it, or -1
     * @param isSole whether it is the only file of the read
     */
    record Origin(
            FileName name,
            @Nullable Path path,
            long size,
            long modifiedMillis,
            boolean isSole,
            DoubleSupplier fractionRead) {}

    private static final int COPY_BYTES = 1 << 17;

    private final DecodedStream decoded;
    private final Origin origin;
    private final Spool.Copy copy;
    private final ReadProgress progress;

    FoundFile(DecodedStream decoded, Origin origin, Spool.Copy copy, ReadProgress progress) {
        this.decoded = decoded;
        this.origin = origin;
        this.copy = copy;
        this.progress = progress;
    }

    public FileName name() {
        return origin.name();
    }

    /** Decode it before asking for the file in one of the forms below. */
    public DecodedStream decoded() {
        return decoded;
    }

    /** Whether it is the only file of the read. */
    public boolean isSole() {
        return origin.isSole();
    }

    /** Whether the content can be read at any point of the user's own file, with no copy. */
    public boolean isInPlace() {
        return origin.path() != null && decoded.isVerbatim();
    }

    /** For a heap dump, which is read once and never copied. Tells the fraction that has been read, or NaN. */
    public DoubleSupplier readAsHeapDump() {
        progress.expectHeapDump();
        return origin.fractionRead();
    }

    /** Room for a changed copy, in place of any of the forms below. */
    public Scratch scratch() {
        return copy;
    }

    public long modifiedMillis() {
        return origin.modifiedMillis();
    }

    /** For one reading from start to end, which fills the copy as it goes. */
    public InputFile copiedWhileRead() {
        return file(-1, copy, copy.filling(decoded.stream()), decoded::damage);
    }

    /** For one reading from start to end. Raw lines are found by decoding the file again. */
    public InputFile withoutCopy(Decoding decoding) {
        Path path = origin.path();
        if (path == null) {
            SpareCopy spare = new SpareCopy(decoded.stream(), copy);
            return file(-1, spare, spare, decoded::damage);
        }
        FileName name = origin.name();
        return file(-1, offset -> decodeAgain(path, name, decoding, offset), decoded.stream(), decoded::damage);
    }

    /** For reading at any point and at any time. Unless it is in place, all the rest of it is copied first. */
    public InputFile whole() throws IOException {
        Path path = origin.path();
        if (path != null && decoded.isVerbatim()) {
            long start = decoded.skippedBytes();
            return file(origin.size() - start, new FileContent(path, start), null, () -> null);
        }
        progress.measureBy(() -> Double.NaN);
        IOUtils.copyLarge(
                progress.working(copy.filling(decoded.stream())),
                OutputStream.nullOutputStream(),
                new byte[COPY_BYTES]);
        String damage = decoded.damage();
        return file(copy.length(), copy, null, () -> damage);
    }

    private InputFile file(
            long size, Content content, @Nullable InputStream opened, Supplier<@Nullable String> damage) {
        return new InputFile(
                origin.name(),
                origin.modifiedMillis(),
                size,
                decoded.looksBinary(),
                content,
                opened,
                damage,
                List.of());
    }

    private static InputStream decodeAgain(Path path, FileName name, Decoding decoding, long offset)
            throws IOException {
        ReadProgress unwatched = new ReadProgress(ReadListener.NONE, List::of);
        InputStream packed = unwatched.packed(FileContent.stream(path));
        try {
            DecodedStream again = new DecodedStream(packed, name, 0, unwatched);
            decoding.applyTo(again);
            again.stream().skipNBytes(offset);
            return new FilterInputStream(again.stream()) {
                @Override
                public void close() throws IOException {
                    try (packed) {
                        again.close();
                    }
                }
            };
        } catch (IOException e) {
            packed.close();
            throw e;
        }
    }
}
