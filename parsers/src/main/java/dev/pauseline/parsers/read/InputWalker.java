package dev.pauseline.parsers.read;

import dev.pauseline.parsers.files.Archives;
import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.FileContent;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.Packing;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.formats.DocumentFormats;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.wrappers.RecordExport;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks paths, folders and archives down to the files in them. */
final class InputWalker {
    /** Takes the files. One that it has no use for, it turns down with an {@link UnusableFileException}. */
    interface Receiver {
        void document(InputFile part, DocumentFormat format) throws IOException;

        /** The only file of the read. Its content may be a stream that is open just for this call. */
        void soleLog(InputFile part) throws IOException;

        void log(InputFile part) throws IOException;
    }

    private final Receiver receiver;
    private final FileProblems problems;
    private final ReadProgress watch;
    private final Spool spool;
    private final boolean keepsRawLines;
    private final Set<Path> visited = new HashSet<>();
    private int files;

    InputWalker(Receiver receiver, FileProblems problems, ReadProgress watch, Spool spool, boolean keepsRawLines) {
        this.receiver = receiver;
        this.problems = problems;
        this.watch = watch;
        this.spool = spool;
        this.keepsRawLines = keepsRawLines;
    }

    static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    void walk(List<Path> paths) throws RefusedInputException {
        for (Path path : paths) {
            boolean piped = isStandardInput(path);
            FileName name = piped ? FileName.STANDARD_INPUT : FileName.of(path, true);
            try {
                if (piped) {
                    Origin origin = new Origin(name, null, -1, System.currentTimeMillis(), paths.size() == 1);
                    stream(watch.packed(System.in), origin, 0);
                } else {
                    path(path, name, paths.size() == 1);
                }
            } catch (RefusedInputException | UnusableFileException e) {
                problems.leftOut(name, e);
            } catch (IOException e) {
                throw FileProblems.explain(name.full(), e);
            }
        }
    }

    /** Where a stream comes from. The file is there if it can be opened again. */
    private record Origin(FileName name, @Nullable Path file, long size, long modifiedMillis, boolean sole) {}

    private void path(Path path, FileName name, boolean sole) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        // A pipe that the user names is read. One that lies in a folder would block for ever.
        if (attributes.isOther() ? !name.isGiven() : !visited.add(path.toRealPath())) {
            return;
        }
        count(name);
        if (attributes.isDirectory()) {
            folder(path);
            return;
        }
        Origin origin = new Origin(
                name,
                attributes.isRegularFile() ? path.toAbsolutePath() : null,
                attributes.isRegularFile() ? attributes.size() : -1,
                attributes.lastModifiedTime().toMillis(),
                sole);
        try (CountedStream in = watch.packed(FileContent.stream(path))) {
            if (sole && origin.size() > 0) {
                watch.measureBy(() -> (double) in.count() / (double) origin.size());
            }
            stream(in, origin, 0);
        }
    }

    private void folder(Path folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            listing.forEach(children::add);
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        children.sort(null);
        for (Path child : children) {
            FileName name = FileName.of(child, false);
            try {
                if (Files.exists(child)) {
                    path(child, name, false);
                }
            } catch (IOException e) {
                problems.leftOut(name, e);
            }
        }
    }

    private void stream(InputStream in, Origin origin, int depth) throws IOException {
        DecodedStream decoded = new DecodedStream(in, origin.name(), depth, watch);
        Packing archive = decoded.archive();
        if (archive != null) {
            archive(archive, decoded, origin.name());
            return;
        }
        if (decoded.head().isEmpty()) {
            String damage = decoded.damage();
            throw damage == null
                    ? UnusableFileException.unrelated("is empty")
                    : UnusableFileException.unreadable(damage);
        }
        long spooled = spool.size();
        try {
            content(decoded, origin);
        } catch (UnusableFileException e) {
            spool.rewind(spooled);
            throw e;
        }
    }

    private void content(DecodedStream decoded, Origin origin) throws IOException {
        for (DocumentFormat format : DocumentFormats.ALL) {
            if (format.recognises(decoded.head())) {
                receiver.document(part(decoded, origin, false), format);
                return;
            }
        }
        RecordExport.splitRecords(decoded);
        boolean binary = InputFile.looksBinary(decoded.head());
        if (origin.sole()) {
            receiver.soleLog(part(decoded, origin, binary));
        } else if (binary) {
            throw UnusableFileException.unrelated("is not a GC log: it holds binary data");
        } else {
            receiver.log(part(decoded, origin, false));
        }
    }

    private InputFile part(DecodedStream decoded, Origin origin, boolean binary) throws IOException {
        FileName name = origin.name();
        Path file = origin.file();
        long modified = origin.modifiedMillis();
        if (file != null && decoded.isVerbatim()) {
            long start = decoded.skippedBytes();
            return new InputFile(
                    name, modified, origin.size() - start, binary, new FileContent(file, start), null, () -> null);
        }
        if (origin.sole() && (!keepsRawLines || binary)) {
            Content again = offset -> decodeAgain(file, name, offset);
            return new InputFile(name, modified, -1, binary, again, decoded.stream(), decoded::damage);
        }
        watch.measureBy(() -> Double.NaN);
        CountedStream in = watch.working(decoded.stream());
        Content copy = spool.add(in, name);
        String damage = decoded.damage();
        return new InputFile(name, modified, in.count(), binary, copy, null, () -> damage);
    }

    private static InputStream decodeAgain(@Nullable Path file, FileName name, long offset) throws IOException {
        if (file == null) {
            throw UnusableFileException.unreadable("was not kept after it was read");
        }
        ReadProgress idle = new ReadProgress(name.full(), ReadListener.NONE, List::of);
        InputStream packed = idle.packed(FileContent.stream(file));
        try {
            DecodedStream decoded = new DecodedStream(packed, name, 0, idle);
            RecordExport.splitRecords(decoded);
            decoded.stream().skipNBytes(offset);
            return closing(decoded.stream(), packed);
        } catch (IOException e) {
            packed.close();
            throw e;
        }
    }

    private static InputStream closing(InputStream in, Closeable beneath) {
        return new BulkStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return in.read(buffer, offset, length);
            }

            @Override
            public void close() throws IOException {
                beneath.close();
            }
        };
    }

    private void archive(Packing packing, DecodedStream decoded, FileName archive) throws RefusedInputException {
        Archives.Members members = new Archives.Members() {
            @Override
            public void member(String path, long modifiedMillis, InputStream in) throws RefusedInputException {
                FileName name = archive.member(path);
                count(name);
                try {
                    InputStream content = packing.isZip() ? watch.unpacked(in, archive) : in;
                    stream(content, new Origin(name, null, -1, modifiedMillis, false), decoded.depth());
                } catch (IOException e) {
                    problems.leftOut(name, e);
                }
            }

            @Override
            public void unreadable(String path, String cause) throws RefusedInputException {
                problems.leftOut(archive.member(path), UnusableFileException.unreadable(cause));
            }
        };
        String damage = null;
        try {
            if (packing.isZip()) {
                Archives.readZip(decoded.stream(), members);
            } else {
                Archives.readTar(decoded.stream(), members);
            }
        } catch (RefusedInputException e) {
            throw e;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            damage = DecodedStream.damageOf(e);
        }
        damage = decoded.damage() != null ? decoded.damage() : damage;
        if (damage != null) {
            problems.damagedArchive(archive, damage);
        }
    }

    private void count(FileName name) throws RefusedInputException {
        watch.checkCancelled();
        if (++files > Limits.FILES) {
            throw new RefusedInputException("There are more than " + Limits.FILES + " files to look through, at "
                    + name.full() + ". Open the GC logs themselves, or their own folder.");
        }
    }
}
