package dev.pauseline.app.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.FileProblems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An investigation in the settings folder, which several instances may change. */
public final class StoredInvestigation {
    private static final String SET_ASIDE = ".damaged-";

    private final Path path;
    private final Consumer<String> trouble;
    private volatile boolean unread;

    /** The trouble is told in a sentence for the user, on any thread, whenever the file cannot be read whole. */
    public StoredInvestigation(Path path, Consumer<String> trouble) {
        this.path = path;
        this.trouble = trouble;
    }

    /** Empty if it is missing, unreadable or of a later release. Of a damaged one, what can be recovered. */
    public Investigation read() {
        unread = false;
        try {
            return parse(bytes());
        } catch (InvestigationJson.DamagedException damaged) {
            return repair();
        } catch (IOException unusable) {
            unread = true;
            trouble.accept(unusable.getMessage() + " It is left as it is.");
            return Investigation.EMPTY;
        }
    }

    /** Whether it may name more than {@link #read} gave. That lasts until the user deletes any damaged copy. */
    public boolean isInDoubt() {
        return unread
                || KeptFiles.filesIn(path.toAbsolutePath().resolveSibling("").toFile()).stream()
                        .anyMatch(file -> file.getName().startsWith(path.getFileName() + SET_ASIDE));
    }

    /**
     * Makes a change to the file as it now is.
     *
     * @throws IOException also if a later release wrote the file, which is then left alone
     */
    public void change(UnaryOperator<Investigation> change) throws IOException {
        FolderLock.change(path, () -> {
            byte[] json = bytes();
            Investigation before;
            try {
                before = parse(json);
            } catch (InvestigationJson.DamagedException damaged) {
                before = setAside(json);
            }
            byte[] after = InvestigationJson.write(change.apply(before));
            OutputFile.writePrivate(path, out -> out.write(after));
        });
    }

    private Investigation repair() {
        try {
            change(recovered -> recovered);
            return parse(bytes());
        } catch (IOException readOnly) {
            unread = true;
            trouble.accept(path + " is damaged, and only what is whole in it is shown. " + readOnly.getMessage());
            try {
                return Salvage.of(new String(bytes(), StandardCharsets.UTF_8));
            } catch (IOException gone) {
                return Investigation.EMPTY;
            }
        }
    }

    /** Keeps a copy, since it may hold someone's words, and returns what is whole in it. */
    private Investigation setAside(byte[] damaged) throws IOException {
        Path copy = path.resolveSibling(
                path.getFileName() + SET_ASIDE + Files.getLastModifiedTime(path).toMillis());
        OutputFile.writePrivate(copy, out -> out.write(damaged));
        Investigation recovered = Salvage.of(new String(damaged, StandardCharsets.UTF_8));
        int notes = recovered.tabs().stream().mapToInt(SavedTab::noteCount).sum();
        trouble.accept(path.getFileName() + " was damaged. Pauseline has recovered "
                + (notes > 0
                        ? Units.count(notes, "note")
                        : recovered.tabs().isEmpty()
                                ? "nothing"
                                : Units.count(recovered.tabs().size(), "tab"))
                + " from it. If you miss something, look in " + copy + ".");
        return recovered;
    }

    /** Those of an empty investigation if there is no file. */
    private byte[] bytes() throws IOException {
        try {
            return Files.readAllBytes(path);
        } catch (NoSuchFileException none) {
            return InvestigationJson.write(Investigation.EMPTY);
        } catch (IOException e) {
            throw FileProblems.explain(path.toString(), e);
        }
    }

    private Investigation parse(byte[] json) throws IOException {
        Investigation read = InvestigationJson.read(new ByteArrayInputStream(json), path.toString());
        if (Salvage.holdsMoreNotes(
                new String(json, StandardCharsets.UTF_8),
                read.tabs().stream().flatMap(tab -> tab.runs().stream()).toList())) {
            throw new InvestigationJson.DamagedException(path.toString(), "not all of its notes can be read");
        }
        return read;
    }
}
