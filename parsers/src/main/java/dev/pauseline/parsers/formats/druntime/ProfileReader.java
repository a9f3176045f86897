package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads each profile as a run of its own that holds one sample of totals. A profile has no times to draw. */
final class ProfileReader implements LogReader {
    private record Row(Token label, RuntimeTotalsField field, double perUnit) {}

    private static final Row COUNT = new Row(Token.of("Number of collections:"), RuntimeTotalsField.COLLECTIONS, 1);
    private static final Row PREPARE = time("Total GC prep time:", RuntimeTotalsField.PREPARE_SECONDS);
    private static final List<Row> ROWS = List.of(
            COUNT,
            PREPARE,
            time("Total mark time:", RuntimeTotalsField.MARK_SECONDS),
            time("Total sweep time:", RuntimeTotalsField.SWEEP_SECONDS),
            time("Max Pause Time:", RuntimeTotalsField.LONGEST_PAUSE_SECONDS),
            time("Grand total GC time:", RuntimeTotalsField.COLLECTION_SECONDS));

    /** Only older runtimes print this row. Its time is in the grand total. */
    private static final Token RECOVERY = Token.of("Total page recovery time:");

    private static final Token SUMMARY = Token.of("GC summary:");
    private static final Token MEGABYTES = Token.of(" MB,");
    private static final Token COLLECTIONS = Token.of(" GC");
    private static final Token THEN_PAUSES = Token.of(" ms, Pauses");
    private static final Token THEN_LONGEST = Token.of(" ms <");
    private static final Token MILLISECONDS = Token.of(" ms");
    private static final Token ROW_UNIT = Token.of(" milliseconds");
    private static final double MEGABYTE = 1 << 20;

    private final Runs runs;
    private @Nullable TimelineBuilder timeline;
    private @Nullable Sample<RuntimeTotalsField> totals;
    private boolean timelineHasProfile;
    private long lastLine;

    ProfileReader(Runs runs) {
        this.runs = runs;
    }

    private static Row time(String label, RuntimeTotalsField field) {
        return new Row(Token.of(label), field, 1e3);
    }

    /** The count alone is too plain a phrase, unless the runtime's tab and two spaces go with it. */
    static boolean recognises(Line line) {
        int from = line.position();
        line.skipSpaces();
        boolean recognised = line.startsWith(PREPARE.label())
                || (line.skip(SUMMARY) && line.contains(THEN_PAUSES))
                || (line.byteAt(line.position() - 1) == '\t' && line.skip(COUNT.label()) && line.skipSpaces() == 2);
        line.moveTo(from);
        return recognised;
    }

    @Override
    public void read(Line line) {
        line.skipSpaces();
        if (line.skip(SUMMARY)) {
            count(line, readSummary(line));
            return;
        }
        for (Row row : ROWS) {
            if (line.skip(row.label())) {
                count(line, readRow(line, row));
                return;
            }
        }
        if (line.startsWith(RECOVERY)) {
            timeline().diagnostics().passedOver();
        } else {
            timeline().diagnostics().application(1);
        }
    }

    private void count(Line line, boolean understood) {
        lastLine = line.number();
        if (understood) {
            timeline().diagnostics().understood();
        } else {
            timeline().diagnostics().notUnderstood(line.number(), line.toString());
        }
    }

    private boolean readRow(Line line, Row row) {
        line.skipSpaces();
        double value = line.integer();
        if (Double.isNaN(value) || (row.field() != RuntimeTotalsField.COLLECTIONS && !line.skip(ROW_UNIT))) {
            return false;
        }
        if (totals != null && totals.has(row.field())) {
            addCutProfile();
        }
        totals().set(row.field(), value / row.perUnit());
        return true;
    }

    /** The columns have fixed widths, so a large number touches the text before it. */
    private boolean readSummary(Line line) {
        double peakMegabytes = numberBefore(line, MEGABYTES);
        double collections = numberBefore(line, COLLECTIONS);
        double collectionMillis = numberBefore(line, THEN_PAUSES);
        double pauseMillis = numberBefore(line, THEN_LONGEST);
        double longestMillis = numberBefore(line, MILLISECONDS);
        if (Double.isNaN(peakMegabytes + collections + collectionMillis + pauseMillis + longestMillis)) {
            return false;
        }
        totals().set(RuntimeTotalsField.PEAK_POOL_BYTES, peakMegabytes * MEGABYTE)
                .set(RuntimeTotalsField.COLLECTIONS, collections)
                .set(RuntimeTotalsField.COLLECTION_SECONDS, collectionMillis / 1e3)
                .set(RuntimeTotalsField.PAUSE_SECONDS, pauseMillis / 1e3)
                .set(RuntimeTotalsField.LONGEST_PAUSE_SECONDS, longestMillis / 1e3);
        addTotals();
        return true;
    }

    private static double numberBefore(Line line, Token text) {
        line.skipSpaces();
        double value = line.integer();
        return line.skip(text) ? value : Double.NaN;
    }

    private Sample<RuntimeTotalsField> totals() {
        if (totals == null) {
            if (timelineHasProfile) {
                timeline = null;
            }
            timelineHasProfile = true;
            totals = new Sample<>(RuntimeTotalsField.class);
        }
        return totals;
    }

    private TimelineBuilder timeline() {
        if (timeline == null) {
            timeline = DRuns.start(runs);
            timeline.coverage().caveat(Coverage.Caveat.FINAL_TOTALS_ONLY, true);
        }
        return timeline;
    }

    private void addTotals() {
        timeline().add(Double.NaN, totals());
        totals = null;
    }

    @Override
    public void settle() {
        // A profile is added at its last line, so none is ever held.
    }

    @Override
    public void finish() {
        addCutProfile();
    }

    private void addCutProfile() {
        if (totals != null) {
            // The application is stopped while the collector prepares and marks.
            totals.set(
                    RuntimeTotalsField.PAUSE_SECONDS,
                    totals.get(RuntimeTotalsField.PREPARE_SECONDS) + totals.get(RuntimeTotalsField.MARK_SECONDS));
            timeline().diagnostics().warn(lastLine, ProblemKind.CUT_SHORT, "the profile ends before its summary line");
            addTotals();
        }
    }
}
