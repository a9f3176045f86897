package dev.pauseline.parsers.repair;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges by a file's first GC lines whether it needs mending, and mends a copy if so. */
public final class Repairs {
    private Repairs() {}

    /**
     * What became of a file.
     *
     * @param mended the files to read in its place. None, with the file still unread, if it can be read as it is
     * @param wrapping that of its first lines, if they tell it
     */
    public record Outcome(List<InputFile> mended, @Nullable Wrapping wrapping) {}

    public static Outcome mend(FoundFile file, ReadProgress progress) throws IOException {
        FirstLines sample = file.decoded().looksBinary() ? null : FirstLines.of(file.decoded(), progress);
        Repair.Kind kind = sample == null ? null : neededBy(sample);
        if (kind == null) {
            return new Outcome(List.of(), sample == null ? null : sample.wrapping());
        }
        Repair repair = kind.start(file.scratch());
        LineSplitter splitter = new LineSplitter(1);
        splitter.open(progress.working(file.decoded().stream()), LineSplitter.Index.NONE);
        splitter.readAll(repair);
        String subject = "the file " + file.name().brief() + " ";
        List<Problem> notes = new ArrayList<>(List.of(new Problem(ProblemKind.MENDED, subject + repair.description())));
        if (splitter.takeOverlongLine() > 0) {
            notes.add(new Problem(
                    ProblemKind.DAMAGED, "in " + file.name().brief() + ", " + LineSplitter.OVERLONG_WARNING));
        }
        String damage = file.decoded().damage();
        if (damage != null) {
            notes.add(new Problem(ProblemKind.UNREADABLE, subject + damage + ", so lines may be missing"));
        }
        List<InputFile> mended = new ArrayList<>();
        for (MendedText text : repair.finish()) {
            FileName name = text.part().isEmpty() ? file.name() : file.name().member(text.part());
            if (text.size() > 0) {
                mended.add(text.asFile(name, file.modifiedMillis(), notes));
            }
        }
        return new Outcome(mended, null);
    }

    private static Repair.@Nullable Kind neededBy(FirstLines sample) throws IOException {
        if (sample.wrapping().isNewestFirst()) {
            return NewestFirst.suiting(sample);
        }
        return GrepOutput.wrote(sample) ? GrepOutput::new : FoldedLines.suiting(sample);
    }
}
