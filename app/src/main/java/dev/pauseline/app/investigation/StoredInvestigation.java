package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** An investigation in the settings folder, which several instances may change. */
public final class StoredInvestigation {
    private final Path path;

    public StoredInvestigation(Path path) {
        this.path = path;
    }

    /** Empty if it is missing, damaged or of a later release. */
    public Investigation read() {
        try {
            return stored();
        } catch (IOException unusable) {
            return Investigation.EMPTY;
        }
    }

    /**
     * Makes a change to the file as it now is. A damaged one is set aside, since it may hold someone's words.
     *
     * @throws IOException also if a later release wrote the file, which is then left alone
     */
    public void change(UnaryOperator<Investigation> change) throws IOException {
        FolderLock.change(path, () -> {
            Investigation before = Investigation.EMPTY;
            try {
                before = stored();
            } catch (InvestigationJson.DamagedException damaged) {
                Files.move(path, path.resolveSibling(path.getFileName() + ".damaged-" + System.currentTimeMillis()));
            }
            Investigation after = change.apply(before);
            OutputFile.writePrivate(path, out -> out.write(InvestigationJson.write(after)));
        });
    }

    private Investigation stored() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return InvestigationJson.read(in, path.toString());
        } catch (NoSuchFileException none) {
            return Investigation.EMPTY;
        }
    }
}
