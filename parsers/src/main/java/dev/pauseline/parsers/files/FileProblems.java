package dev.pauseline.parsers.files;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What went wrong with single files: warnings if other files give runs, and else the reason for the refusal. */
public final class FileProblems {
    /** @param log the name that the file shares with its rotated parts */
    private record LeftOut(FileName log, String clause) {}

    private final List<LeftOut> leftOut = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private @Nullable String firstFailure;
    private int unrelatedFiles;

    /** Notes a file that gave nothing. Whatever ends the whole read is thrown on. */
    public void leftOut(FileName file, IOException failure) throws RefusedInputException {
        if (failure instanceof RefusedInputException refusal) {
            throw refusal;
        }
        if (failure instanceof UnusableFileException unusable
                && unusable.kind() != UnusableFileException.Kind.UNREADABLE
                && !file.isGiven()) {
            unrelatedFiles++;
            if (unusable.kind() == UnusableFileException.Kind.MISTAKEN) {
                failed(file.full() + " " + causeOf(failure));
            }
        } else {
            leftOut(file, file.full() + " " + causeOf(failure));
        }
    }

    /** The sentence names the file. */
    public void leftOut(FileName file, String sentence) {
        String clause = sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence;
        failed(clause);
        leftOut.add(new LeftOut(file.withoutRotation(), "a file was left out: " + clause));
    }

    public void damagedArchive(FileName archive, String damage) {
        failed(archive.full() + " " + damage);
        warnings.add(new Problem(
                ProblemKind.UNREADABLE,
                archive.full() + " " + damage + ", so files or parts of them may be missing or wrong"));
    }

    private void failed(String clause) {
        if (firstFailure == null) {
            firstFailure = clause;
        }
    }

    /** A file that was left out is a loss to the run of this log only if it is named as one of its parts. */
    public List<Problem> warningsFor(FileName log) {
        List<Problem> all = new ArrayList<>(warnings);
        FileName family = log.withoutRotation();
        for (LeftOut file : leftOut) {
            all.add(new Problem(
                    file.log().equals(family) ? ProblemKind.UNREADABLE : ProblemKind.OTHER_LEFT_OUT, file.clause()));
        }
        return all;
    }

    /** Every warning, for a read that gave no run to put them in. */
    public List<String> clauses() {
        return Stream.concat(
                        warnings.stream().map(Problem::message),
                        leftOut.stream().map(LeftOut::clause))
                .toList();
    }

    public boolean isEmpty() {
        return firstFailure == null;
    }

    public RefusedInputException refusal(String inputs) {
        if (firstFailure != null) {
            return new RefusedInputException(firstFailure + ".");
        }
        String contents = switch (unrelatedFiles) {
            case 0 -> "it has no files";
            case 1 -> "its one file is something else";
            default -> "its " + unrelatedFiles + " files are something else";
        };
        return new RefusedInputException(inputs + " holds no GC log: " + contents + ".");
    }

    /** A reader's callbacks can throw only unchecked exceptions. */
    public static IOException unwrap(UncheckedIOException failure) {
        return Objects.requireNonNull(failure.getCause());
    }

    /** The failure as a sentence for the user. */
    public static RefusedInputException explain(String file, IOException failure) {
        return failure instanceof RefusedInputException sentence
                ? sentence
                : new RefusedInputException(file + " " + causeOf(failure) + ".", failure);
    }

    /** Worded to follow the file's name. */
    private static String causeOf(IOException failure) {
        if (failure instanceof UnusableFileException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof NoSuchFileException) {
            return "does not exist";
        }
        if (failure instanceof AccessDeniedException) {
            return "cannot be read: permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (reason != null && failure instanceof FileNotFoundException && reason.endsWith(")")) {
            // The message is "path (Reason)".
            reason = reason.substring(reason.lastIndexOf('(') + 1, reason.length() - 1);
        }
        return "cannot be read" + (reason == null ? "" : ": " + reason.toLowerCase(Locale.ROOT));
    }
}
