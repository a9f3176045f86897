package dev.pauseline.parsers.files;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A stream with its compression taken off, down to an archive or to content, and on request its text encoding too.
 * Where it is damaged it ends, and keeps the cause. Closing it leaves the stream beneath open.
 */
public final class DecodedStream implements Closeable {
    private static final int HEAD_BYTES = 8192;
    private static final int NUL_CHUNK_BYTES = 1 << 16;

    private final FileName name;
    private final ReadProgress progress;
    private final List<InputStream> decompressors = new ArrayList<>();
    private PushbackInputStream stream;
    private String head = "";
    private int depth;
    private boolean verbatim = true;
    private long skippedBytes;
    private @Nullable Packing archive;
    private @Nullable String damage;

    /** The depth is the number of packings already around the stream. */
    DecodedStream(InputStream in, FileName name, int depth, ReadProgress progress) throws IOException {
        this.name = name;
        this.progress = progress;
        this.depth = depth;
        this.stream = enter(in);
        unpack();
    }

    /** Whether a file with this {@link #head} is text that needs no unpacking and no change of encoding. */
    public static boolean needsNoDecoding(String head) {
        return isAsciiText(head) || (Packing.of(bytesOf(head)) == null && !hasWideCharacters(head));
    }

    /** UTF-16 and UTF-32 put NULs beside each character of a GC line. */
    private static boolean hasWideCharacters(String head) {
        return Pattern.compile("([ -~]\0{1,3}){8}").matcher(head).find();
    }

    public InputStream stream() {
        return stream;
    }

    /** The first 8 KB of the stream, read as ISO 8859-1 so that each byte is one character. */
    public String head() {
        return head;
    }

    /** Makes bytes that were just read from {@link #stream} its next again. */
    public void unread(byte[] bytes) throws IOException {
        stream = new PushbackInputStream(stream, Math.max(1, bytes.length));
        stream.unread(bytes);
    }

    /** Whether it starts with many control characters. A run of NULs counts once, since a crash leaves one in a log. */
    public boolean looksBinary() {
        int controls = 0;
        int length = 0;
        for (int i = 0; i < head.length(); i++) {
            char character = head.charAt(i);
            if (character != 0 || i == 0 || head.charAt(i - 1) != 0) {
                length++;
                controls += character < ' ' && "\t\n\r\f\b\u001b".indexOf(character) < 0 ? 1 : 0;
            }
        }
        return controls > length / 25;
    }

    @Nullable
    Packing archive() {
        return archive;
    }

    int depth() {
        return depth;
    }

    /** Whether the stream is the original's own bytes, from {@link #skippedBytes} on. */
    boolean isVerbatim() {
        return verbatim;
    }

    long skippedBytes() {
        return skippedBytes;
    }

    /** Why the stream ended early, if it has, worded to follow the file's name. */
    public @Nullable String damage() {
        return damage;
    }

    static String damageOf(Exception failure) {
        String reason = String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT);
        boolean cut = failure instanceof EOFException || reason.contains("truncated") || reason.contains("end of");
        return cut ? "is cut short" : "is damaged (" + reason + ")";
    }

    private void unpack() throws IOException {
        for (Packing packing = packing(); packing != null; packing = packing()) {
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
                InputStream decompressor = packing.decompress(stream);
                decompressors.add(decompressor);
                stream = enter(progress.unpacked(decompressor, name));
            } catch (RefusedInputException | UnusableFileException e) {
                throw e;
            } catch (IOException e) {
                throw UnusableFileException.unreadable(damageOf(e));
            }
        }
    }

    private @Nullable Packing packing() {
        return isAsciiText(head) ? null : Packing.of(bytesOf(head));
    }

    /** Most logs are, and they start sooner if the libraries for packings and encodings are never loaded. */
    private static boolean isAsciiText(String head) {
        for (int i = 0; i < head.length(); i++) {
            char character = head.charAt(i);
            if (character < '\t' || character > '~') {
                return false;
            }
        }
        return true;
    }

    /** Takes off a byte-order mark and leading NULs, and gives wide text in single bytes. It would ruin binary data. */
    public void decodeText() throws IOException {
        if (isAsciiText(head)) {
            return;
        }
        followByteOrderMark();
        if (head.startsWith("\0")) {
            skipNuls();
        }
        if (hasWideCharacters(head)) {
            replaceWith(new WithoutLoneNuls(stream));
        }
    }

    private void followByteOrderMark() throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        ByteOrderMark mark = text.getBOM();
        if (mark == null || mark.equals(ByteOrderMark.UTF_8)) {
            skippedBytes += mark == null ? 0 : mark.length();
            stream = enter(text);
        } else {
            replaceWith(ReaderInputStream.builder()
                    .setReader(new InputStreamReader(text, mark.getCharsetName()))
                    .setCharset(StandardCharsets.UTF_8)
                    .get());
        }
    }

    /** Frees the decompressors, of which Zstandard's holds memory outside the heap. */
    @Override
    public void close() throws IOException {
        for (InputStream decompressor : decompressors) {
            decompressor.close();
        }
    }

    private static byte[] bytesOf(String head) {
        return head.getBytes(StandardCharsets.ISO_8859_1);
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
            progress.checkCancelled();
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
