package dev.pauseline.parsers.files;

import dev.pauseline.parsers.files.FoundFile.Origin;
import dev.pauseline.parsers.spi.RefusedInputException;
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

/** Walks paths, folders and archives down to the files in them. */
public final class InputWalker {
    /** One of these in a folder holds copies of the logs beside it. */
    public static final String INVESTIGATION_SUFFIX = ".pauseline-investigation";

    /** Takes the files. One that it has no use for, it turns down with an {@link UnusableFileException}. */
    public interface Receiver {
        void take(FoundFile file) throws IOException;
    }

    private final Receiver receiver;
    private final FileProblems problems;
    private final ReadProgress progress;
    private final Spool spool;

    private final Set<Path> visited = new HashSet<>();
    private int files;

    public InputWalker(Receiver receiver, FileProblems problems, ReadProgress progress, Spool spool) {
        this.receiver = receiver;
        this.problems = problems;
        this.progress = progress;
        this.spool = spool;
    }

    public static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    public void walk(List<Path> paths) throws RefusedInputException {
        for (Path path : paths) {
            boolean piped = isStandardInput(path);
            FileName name = piped ? FileName.STANDARD_INPUT : FileName.of(path, true);
            try {
                if (piped) {
                    Origin origin =
                            new Origin(name, null, -1, System.currentTimeMillis(), paths.size() == 1, () -> Double.NaN);
                    stream(progress.packed(System.in), origin, 0);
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
        long size = attributes.isRegularFile() ? attributes.size() : -1;
        try (CountedStream in = progress.packed(FileContent.stream(path))) {
            Origin origin = new Origin(
                    name,
                    attributes.isRegularFile() ? path.toAbsolutePath() : null,
                    size,
                    attributes.lastModifiedTime().toMillis(),
                    sole,
                    () -> size > 0 ? (double) in.count() / (double) size : Double.NaN);
            if (sole && size > 0) {
                progress.measureBy(origin.fractionRead());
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
                if (Files.exists(child) && !child.toString().endsWith(INVESTIGATION_SUFFIX)) {
                    path(child, name, false);
                }
            } catch (IOException e) {
                problems.leftOut(name, e);
            }
        }
    }

    private void stream(InputStream in, Origin origin, int depth) throws IOException {
        try (DecodedStream decoded = new DecodedStream(in, origin.name(), depth, progress)) {
            Packing archive = decoded.archive();
            if (archive == null) {
                file(decoded, origin);
            } else {
                archive(archive, decoded, origin.name());
            }
        }
    }

    private void file(DecodedStream decoded, Origin origin) throws IOException {
        Spool.Copy copy = spool.startCopy(origin.name());
        try {
            receiver.take(new FoundFile(decoded, origin, copy, progress));
        } catch (UnusableFileException e) {
            copy.discard();
            throw e;
        }
    }

    private void archive(Packing packing, DecodedStream decoded, FileName archive) throws RefusedInputException {
        Archives.Members members = new Archives.Members() {
            @Override
            public void member(String path, long modifiedMillis, InputStream in) throws RefusedInputException {
                FileName name = archive.member(path);
                count(name);
                try {
                    InputStream content = packing == Packing.ZIP ? progress.unpacked(in, archive) : in;
                    stream(
                            content,
                            new Origin(name, null, -1, modifiedMillis, false, () -> Double.NaN),
                            decoded.depth());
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
            if (packing == Packing.ZIP) {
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
        progress.checkCancelled();
        if (++files > Limits.FILES) {
            throw new RefusedInputException("There are more than " + Limits.FILES + " files to look through, at "
                    + name.full() + ". Open the GC logs themselves, or their own folder.");
        }
    }
}
