package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.text.Tables;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Splits a table into cells. Each line is parsed alone, so that a stray quote cannot swallow those after it. */
final class SamplesReader {
    /** How much of the file settles its separator and its decimal mark. */
    private static final int HEAD_BYTES = 1 << 16;

    private final Document document;
    private final Runs runs;
    private final List<SampleTable> tables = new ArrayList<>();
    private @Nullable SampleTable table;

    SamplesReader(Document document, Runs runs) {
        this.document = document;
        this.runs = runs;
    }

    void read() throws IOException {
        InputStream in = new BufferedInputStream(document.stream());
        in.mark(HEAD_BYTES);
        String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
        in.reset();
        char separator = HeaderRow.separatorOf(head).orElse(',');
        CSVFormat format = Tables.partedBy(separator).setTrim(true).get();
        List<String> firstCells =
                head.lines().flatMap(line -> cellsOf(line, format).stream()).toList();
        Amounts amounts = Amounts.withDecimalMarkOf(firstCells, separator);

        LineSplitter splitter = new LineSplitter(1);
        splitter.open(in, LineSplitter.Index.NONE);
        splitter.readAll(line -> {
            if (splitter.takeOverlongLine() > 0 && table != null) {
                table.reject(new Problem(line.number(), ProblemKind.NOT_UNDERSTOOD, LineSplitter.OVERLONG_WARNING));
            }
            readLine(line.toString(), line.number(), format, amounts);
        });
        if (tables.stream().allMatch(SampleTable::isEmpty)) {
            throw new RefusedInputException(
                    document.name() + " names D's GC statistics, but has no row with a time and a"
                            + " figure that can be read. Times are seconds or ISO 8601 clock times.");
        }
        for (SampleTable each : tables) {
            each.addTo(runs);
        }
    }

    private void readLine(String line, long number, CSVFormat format, Amounts amounts) throws RefusedInputException {
        List<String> cells = cellsOf(line, format);
        if (table != null && table.addRow(cells, number)) {
            return;
        }
        Optional<HeaderRow> header = HeaderRow.of(cells);
        if (header.isPresent()) {
            table = tableFor(header.get(), amounts);
        } else if (table != null && line.chars().anyMatch(Character::isLetterOrDigit)) {
            table.reject(new Problem(number, ProblemKind.NOT_UNDERSTOOD, line));
        }
    }

    /** A header that is only repeated, as on each page of a printout, continues the table. */
    private SampleTable tableFor(HeaderRow header, Amounts amounts) throws RefusedInputException {
        if (!header.places().containsKey(Column.TIME)) {
            throw new RefusedInputException(document.name() + " holds D's GC statistics, but no time for each sample."
                    + " Add a column named \"time\", in seconds.");
        }
        if (table != null && table.header().equals(header)) {
            return table;
        }
        SampleTable next = new SampleTable(header, amounts);
        tables.add(next);
        return next;
    }

    /** Empty for a line whose quotes do not pair up. */
    private static List<String> cellsOf(String line, CSVFormat format) {
        String text = format.getDelimiterString().equals(" ") ? line.strip().replaceAll(" +", " ") : line;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            List<CSVRecord> records = parser.getRecords();
            return records.isEmpty() ? List.of() : records.get(0).toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
