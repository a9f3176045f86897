package dev.pauseline.parsers.files;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A stream with its compression and its encoding taken off, down to an archive or to content. Where it is damaged it
 * ends, and keeps the cause. Closing it leaves the stream beneath open.
 */
public final class DecodedStream {
    private static final int HEAD_BYTES = 8192;
    private static final int NUL_CHUNK_BYTES = 1 << 16;

    private final FileName name;
    private final ReadProgress watch;
    private PushbackInputStream stream;
    private String head = "";
    private int depth;
    private boolean verbatim = true;
    private long skippedBytes;
    private @Nullable Packing archive;
    private @Nullable String damage;

    /** The depth is the number of packings already around the stream. */
    public DecodedStream(InputStream in, FileName name, int depth, ReadProgress watch) throws IOException {
        this.name = name;
        this.watch = watch;
        this.depth = depth;
        this.stream = enter(in);
        unpack();
        if (archive == null) {
            decodeText();
        }
    }

    public InputStream stream() {
        return stream;
    }

    /** The first bytes of the stream, a character for each. */
    public String head() {
        return head;
    }

    public @Nullable Packing archive() {
        return archive;
    }

    public int depth() {
        return depth;
    }

    /** Whether the stream is the original's own bytes, from {@link #skippedBytes} on. */
    public boolean isVerbatim() {
        return verbatim;
    }

    public long skippedBytes() {
        return skippedBytes;
    }

    /** Why the stream ended early, if it has, worded to follow the file's name. */
    public @Nullable String damage() {
        return damage;
    }

    public static String damageOf(Exception failure) {
        String reason = String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT);
        boolean cut = failure instanceof EOFException || reason.contains("truncated") || reason.contains("end of");
        return cut ? "is cut short" : "is damaged (" + reason + ")";
    }

    private void unpack() throws IOException {
        for (Packing packing = Packing.of(head); packing != null; packing = Packing.of(head)) {
            if (++depth > Limits.PACKING_DEPTH) {
                throw new RefusedInputException(name.full() + " is packed more than " + Limits.PACKING_DEPTH
                        + " layers deep. Unpack it first.");
            }
            if (packing.isArchive()) {
                archive = packing;
                return;
            }
            verbatim = false;
            try {
                stream = enter(watch.unpacked(packing.decompress(stream), name));
            } catch (RefusedInputException | UnusableFileException e) {
                throw e;
            } catch (IOException e) {
                throw UnusableFileException.unreadable(damageOf(e));
            }
        }
    }

    private void decodeText() throws IOException {
        Charset wide = WideText.encodingOf(head);
        if (wide != null) {
            verbatim = false;
            stream = enter(new WideText(stream, wide));
        }
        if (head.startsWith("\0")) {
            skipNuls();
        }
        if (head.startsWith("\u00ef\u00bb\u00bf")) {
            skippedBytes += stream.readNBytes(3).length;
            head = peek(stream);
        }
    }

    /** Goes on with a stream that is made from this one, as the records of an export are. */
    public void replaceWith(InputStream derived) throws IOException {
        verbatim = false;
        stream = enter(derived);
    }

    private void skipNuls() throws IOException {
        byte[] nuls = new byte[NUL_CHUNK_BYTES];
        byte[] chunk = new byte[NUL_CHUNK_BYTES];
        for (int length = stream.read(chunk); length > 0; length = stream.read(chunk)) {
            int first = Arrays.mismatch(chunk, 0, length, nuls, 0, length);
            skippedBytes += first < 0 ? length : first;
            if (first >= 0) {
                stream.unread(chunk, first, length - first);
                break;
            }
            watch.checkCancelled();
            if (skippedBytes > Limits.LEADING_NULS) {
                throw UnusableFileException.unrelated(
                        "is not a GC log: it has nothing but NUL bytes in its first 16 GB");
            }
        }
        head = peek(stream);
    }

    private PushbackInputStream enter(InputStream layer) throws IOException {
        PushbackInputStream entered = new PushbackInputStream(new UntilDamage(layer), NUL_CHUNK_BYTES);
        head = peek(entered);
        return entered;
    }

    private static String peek(PushbackInputStream in) throws IOException {
        byte[] bytes = in.readNBytes(HEAD_BYTES);
        in.unread(bytes);
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private final class UntilDamage extends BulkStream {
        private final InputStream in;
        private boolean broken;

        UntilDamage(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws RefusedInputException {
            try {
                return broken ? -1 : in.read(buffer, offset, length);
            } catch (RefusedInputException e) {
                throw e;
            } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
                broken = true;
                damage = damage == null ? damageOf(e) : damage;
                return -1;
            }
        }
    }
}
