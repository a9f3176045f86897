package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The ways in which files are compressed or archived, known by their magic bytes. */
public enum Packing {
    GZIP("gzip", 0, "\u001f\u008b\b"),
    BZIP2("bzip2", 4, "1AY&SY"),
    XZ("xz", 0, "\u00fd7zXZ\0"),
    ZIP("zip", 0, "PK\3\4"),
    EMPTY_ZIP("zip", 0, "PK\5\6"),
    TAR("tar", 257, "ustar\0"),
    GNU_TAR("tar", 257, "ustar  \0"),
    ZSTD("Zstandard", 0, "(\u00b5/\u00fd"),
    LZ4("LZ4", 0, "\4\"M\u0018"),
    COMPRESS("Unix compress", 0, "\u001f\u009d"),
    SEVEN_ZIP("7-Zip", 0, "7z\u00bc\u00af'\u001c"),
    RAR("RAR", 0, "Rar!\u001a\7");

    private final String label;
    private final int offset;
    private final String magic;

    Packing(String label, int offset, String magic) {
        this.label = label;
        this.offset = offset;
        this.magic = magic;
    }

    /** The head has a character for each byte. */
    public static @Nullable Packing of(String head) {
        for (Packing packing : values()) {
            if (head.startsWith(packing.magic, packing.offset)) {
                return packing;
            }
        }
        return null;
    }

    public boolean isZip() {
        return this == ZIP || this == EMPTY_ZIP;
    }

    boolean isArchive() {
        return isZip() || this == TAR || this == GNU_TAR;
    }

    InputStream decompress(InputStream in) throws IOException {
        return switch (this) {
            case GZIP -> gunzip(in);
            case BZIP2 -> Archives.bunzip2(in);
            case XZ -> Archives.unxz(in);
            default ->
                throw UnusableFileException.unreadable(
                        "is packed with " + label + ", which Pauseline does not read. Unpack it first");
        };
    }

    private static InputStream gunzip(InputStream in) throws IOException {
        InputStream neverDry = new BulkStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return in.read(buffer, offset, length);
            }

            /** GZIPInputStream looks for a further member only if bytes are at hand, which in a pipe is by luck. */
            @Override
            public int available() {
                return 1;
            }
        };
        return new GZIPInputStream(neverDry, 1 << 16);
    }
}
