package dev.pauseline.parsers.files;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** Calls the libraries that unpack, so that each is loaded only for a file that needs it. */
final class Archives {
    private static final int ZSTD_LARGEST_WINDOW_LOG = 31;
    private static final int BUFFER_BYTES = 1 << 16;

    interface Members {
        /** The stream is valid during the call. */
        void member(String path, long modifiedMillis, InputStream in) throws IOException;

        void unreadable(String path, String cause) throws IOException;
    }

    private Archives() {}

    static InputStream bunzip2(InputStream in) throws IOException {
        return new BZip2CompressorInputStream(new BufferedInputStream(in, BUFFER_BYTES), true);
    }

    static InputStream unxz(InputStream in) throws IOException {
        int memoryKilobytes = (int) Math.min(Runtime.getRuntime().maxMemory() / 2 / 1024, Integer.MAX_VALUE);
        return new XZInputStream(new BufferedInputStream(in, BUFFER_BYTES), memoryKilobytes);
    }

    static InputStream unzstd(InputStream in) throws IOException {
        try {
            // The library's default refuses what "zstd --long=31" writes.
            return new ZstdInputStreamNoFinalizer(in).setLongMax(ZSTD_LARGEST_WINDOW_LOG);
        } catch (LinkageError e) {
            throw UnusableFileException.unreadable("is packed with Zstandard, whose native library cannot be run from "
                    + System.getProperty("java.io.tmpdir") + ". Unpack it first");
        }
    }

    /** Reads from the front rather than by the index at the end, which a cut archive has lost. */
    static void readZip(InputStream in, Members members) throws IOException {
        ZipArchiveInputStream zip =
                new ZipArchiveInputStream(new BufferedInputStream(in, BUFFER_BYTES), "UTF-8", true, true);
        boolean intact = true;
        for (ZipArchiveEntry entry = zip.getNextEntry(), next; entry != null; entry = next) {
            CheckedInputStream content = new CheckedInputStream(zip, new CRC32());
            boolean readable = zip.canReadEntryData(entry);
            if (readable) {
                if (!entry.isDirectory()) {
                    members.member(entry.getName(), entry.getTime(), content);
                }
                content.transferTo(OutputStream.nullOutputStream());
            } else if (entry.getGeneralPurposeBit().usesEncryption()) {
                members.unreadable(entry.getName(), "is protected by a password. Unpack it first");
            } else {
                members.unreadable(entry.getName(), "is packed in a way that Pauseline does not read. Unpack it first");
            }
            // A checksum that follows its data is known only once the stream has moved on.
            next = zip.getNextEntry();
            intact &= !readable || entry.getCrc() == content.getChecksum().getValue();
        }
        if (!intact) {
            throw new IOException("a checksum does not match");
        }
    }

    static void readTar(InputStream in, Members members) throws IOException {
        TarArchiveInputStream tar = new TarArchiveInputStream(new BufferedInputStream(in, BUFFER_BYTES), "UTF-8");
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
                members.member(entry.getName(), entry.getLastModifiedTime().toMillis(), tar);
            }
        }
        // The checksum of a compression around the archive is at its very end.
        in.transferTo(OutputStream.nullOutputStream());
    }
}
