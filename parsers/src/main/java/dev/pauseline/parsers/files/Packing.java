package dev.pauseline.parsers.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.jspecify.annotations.Nullable;

/** The ways in which files are compressed or archived. */
enum Packing {
    GZIP("gzip", CompressorStreamFactory.GZIP),
    BZIP2("bzip2", CompressorStreamFactory.BZIP2),
    XZ("xz", CompressorStreamFactory.XZ),
    ZSTD("Zstandard", CompressorStreamFactory.ZSTANDARD),
    ZIP("zip", ArchiveStreamFactory.ZIP),
    TAR("tar", ArchiveStreamFactory.TAR),
    LZ4("LZ4", CompressorStreamFactory.LZ4_FRAMED),
    COMPRESS("Unix compress", CompressorStreamFactory.Z),
    SEVEN_ZIP("7-Zip", ArchiveStreamFactory.SEVEN_Z),
    RAR("RAR", "rar");

    private final String label;
    private final String libraryName;

    Packing(String label, String libraryName) {
        this.label = label;
        this.libraryName = libraryName;
    }

    /** The packing of a file that starts with these bytes, or null. */
    static @Nullable Packing of(byte[] head) {
        String detected = detect(head);
        for (Packing packing : values()) {
            if (packing.libraryName.equals(detected)) {
                return packing;
            }
        }
        return null;
    }

    private static String detect(byte[] head) {
        try {
            return CompressorStreamFactory.detect(new ByteArrayInputStream(head));
        } catch (CompressorException notCompressed) {
            try {
                return ArchiveStreamFactory.detect(new ByteArrayInputStream(head));
            } catch (ArchiveException noArchive) {
                // The library does not know RAR.
                return new String(head, StandardCharsets.ISO_8859_1).startsWith("Rar!\u001a") ? RAR.libraryName : "";
            }
        }
    }

    boolean isArchive() {
        return this == ZIP || this == TAR;
    }

    InputStream decompress(InputStream in) throws IOException {
        return switch (this) {
            case GZIP -> gunzip(in);
            case BZIP2 -> Archives.bunzip2(in);
            case XZ -> Archives.unxz(in);
            case ZSTD -> Archives.unzstd(in);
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
