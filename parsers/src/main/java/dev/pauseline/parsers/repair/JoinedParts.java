package dev.pauseline.parsers.repair;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.rotation.LogFileExtent;
import dev.pauseline.parsers.rotation.PartOrder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.wrappers.RecordPlaces;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Cuts what "cat gc.log*" made into its parts again, and joins them in the order that {@link PartOrder} finds. The
 * first lines cannot show the need, so this is for a file that has been read.
 */
public final class JoinedParts {
    /** Threads write their lines a little out of order. */
    private static final double DISORDER_SECONDS = 0.05;
    /** More are the lines of several JVMs that wrote at once. */
    private static final int MOST_PARTS = 200;

    /** A change of the time, and the line with which a part would begin there. */
    private record Step(long line, double order) {}

    private record Stretch(int firstStep, double from, double to) {}

    private final RecordPlaces places;
    private final List<Step> steps = new ArrayList<>();
    /** The first GC line since the last with a time, such as the header of a JDK 8 part; or 0. */
    private long opening;

    private JoinedParts(Wrapping wrapping) {
        this.places = new RecordPlaces(wrapping);
    }

    /** A mended copy. Empty if no part is the sequel of one further down. */
    public static Optional<InputFile> inOrder(InputFile file, Wrapping wrapping, Scratch scratch, ReadProgress progress)
            throws IOException {
        JoinedParts joined = new JoinedParts(wrapping);
        boolean intact = readAll(file, progress, joined::place);
        NavigableSet<Long> cuts = joined.cuts();
        if (cuts.isEmpty() || !intact) {
            return Optional.empty();
        }
        List<MendedText> texts = cut(file, cuts, scratch, progress);
        List<LogFileExtent> parts = new ArrayList<>();
        for (MendedText text : texts) {
            // Under unlike names, only the lines themselves can prove that two parts are of one JVM.
            FileName name = file.name().member(parts.size() + "/part");
            parts.add(LogFileExtent.of(text.asFile(name, file.modifiedMillis(), List.of()), wrapping, progress));
        }
        MendedText whole = new MendedText("", scratch);
        boolean moved = false;
        for (PartOrder.Chain chain : PartOrder.chains(parts, progress)) {
            int previous = -1;
            for (LogFileExtent part : chain.parts()) {
                int index = parts.indexOf(part);
                whole.append(texts.get(index));
                moved |= index < previous;
                previous = index;
            }
        }
        List<Problem> notes = new ArrayList<>(file.notes());
        notes.add(new Problem(
                ProblemKind.MENDED,
                "the file " + file.name().brief() + " holds rotated parts out of order, which were put in order"));
        file.damageWarning().ifPresent(warning -> notes.add(new Problem(ProblemKind.UNREADABLE, warning)));
        return moved ? Optional.of(whole.asFile(file.name(), file.modifiedMillis(), notes)) : Optional.empty();
    }

    private void place(Line line) {
        RecordPlaces.Place place = places.of(line);
        if (place == null) {
            return;
        }
        opening = opening == 0 ? line.number() : opening;
        if (!Double.isNaN(place.order())) {
            if (steps.isEmpty() || steps.get(steps.size() - 1).order() != place.order()) {
                steps.add(new Step(opening, place.order()));
            }
            opening = 0;
        }
    }

    /** A part begins where time falls, and where it leaps over parts further down, as from gc.log.1 to gc.log.10. */
    private NavigableSet<Long> cuts() {
        NavigableSet<Long> cuts = new TreeSet<>();
        List<Stretch> stretches = new ArrayList<>();
        int first = 0;
        for (int i = 1; i <= steps.size(); i++) {
            if (i == steps.size() || steps.get(i).order() < steps.get(i - 1).order() - DISORDER_SECONDS) {
                stretches.add(new Stretch(
                        first, steps.get(first).order(), steps.get(i - 1).order()));
                cuts.add(steps.get(first).line());
                first = i;
            }
        }
        cuts.pollFirst();
        for (int i = 1; i < steps.size() && cuts.size() < MOST_PARTS; i++) {
            for (Stretch other : stretches) {
                if (other.firstStep() > i
                        && steps.get(i - 1).order() <= other.from()
                        && other.to() <= steps.get(i).order()) {
                    cuts.add(steps.get(i).line());
                }
            }
        }
        return cuts.size() < MOST_PARTS ? cuts : new TreeSet<>();
    }

    private static List<MendedText> cut(InputFile file, NavigableSet<Long> cuts, Scratch scratch, ReadProgress progress)
            throws IOException {
        List<MendedText> texts = new ArrayList<>(List.of(new MendedText("", scratch)));
        Line renumbered = new Line();
        readAll(file, progress, line -> {
            if (cuts.remove(line.number())) {
                texts.get(texts.size() - 1).endPiece();
                texts.add(new MendedText("", scratch));
            }
            MendedText text = texts.get(texts.size() - 1);
            renumbered.reset(
                    line.buffer(), line.start(), line.end(), file.content().lineInFile(line.number()));
            text.add(renumbered);
            if (text.isPieceFull()) {
                text.endPiece();
            }
        });
        texts.get(texts.size() - 1).endPiece();
        return texts;
    }

    /** False if the file has damage of which a copy of its lines would show nothing. */
    private static boolean readAll(InputFile file, ReadProgress progress, LineSplitter.Receiver receiver)
            throws IOException {
        try (InputStream in = progress.working(file.content().open(0))) {
            LineSplitter splitter = new LineSplitter(1);
            splitter.open(in, LineSplitter.Index.NONE);
            AtomicBoolean hasHole = new AtomicBoolean();
            splitter.readAll(line -> {
                hasHole.compareAndSet(false, splitter.followsHole(line));
                receiver.accept(line);
            });
            return !hasHole.get() && splitter.takeOverlongLine() == 0;
        }
    }
}
