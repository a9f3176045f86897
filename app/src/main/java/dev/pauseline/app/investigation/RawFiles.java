package dev.pauseline.app.investigation;

import dev.pauseline.app.input.HeapGuardedReader;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the files of a source that may be handed over as they are. */
final class RawFiles {
    private RawFiles() {}

    /** Only those with GC data: a folder of logs can also hold keys and heap dumps, and so can an archive. */
    static List<Path> in(Path fileOrFolder) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(
                fileOrFolder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile()
                                && !file.toString().endsWith(InvestigationFile.SUFFIX)
                                && HeapGuardedReader.holdsGcData(file)
                                && !HeapGuardedReader.mayHoldHeapDump(file)) {
                            found.add(file);
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    /** The tab's read has left it out too, with a warning. */
                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        return FileVisitResult.CONTINUE;
                    }
                });
        return found;
    }

    /** The folder that all of these lie below. */
    static Path commonFolder(List<Path> paths) {
        Path common = paths.get(0).resolveSibling("");
        for (Path path : paths) {
            while (!path.startsWith(common) && common.getParent() != null) {
                common = common.getParent();
            }
        }
        return common;
    }
}
