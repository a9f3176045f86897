package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.Diagnostics.Problem;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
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
    private static final int HEAD_CHARS = 1 << 16;

    private final Document document;
    private final Runs runs;
    private final List<SampleTable> tables = new ArrayList<>();

    SamplesReader(Document document, Runs runs) {
        this.document = document;
        this.runs = runs;
    }

    void read() throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(document.stream(), StandardCharsets.UTF_8));
        String head = headOf(in);
        char separator = HeaderRow.separatorOf(head).orElse(',');
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ' && separator != '\t')
                .setTrim(true)
                .get();
        List<String> firstCells =
                head.lines().flatMap(line -> cellsOf(line, format).stream()).toList();
        Numbers numbers = Numbers.suiting(firstCells, separator);

        SampleTable table = null;
        long number = document.firstLine();
        for (String line = in.readLine(); line != null; line = in.readLine(), number++) {
            List<String> cells = cellsOf(line, format);
            if (table != null && table.addRow(cells, number)) {
                continue;
            }
            Optional<HeaderRow> header = HeaderRow.of(cells);
            if (header.isPresent()) {
                table = tableFor(header.get(), table, numbers);
            } else if (table != null && line.chars().anyMatch(Character::isLetterOrDigit)) {
                table.reject(new Problem(number, line));
            }
        }
        if (tables.stream().allMatch(SampleTable::isEmpty)) {
            throw new RefusedInputException(
                    document.name() + " names D's GC statistics, but has no row with a time and a"
                            + " figure that can be read. Times are seconds or ISO 8601 clock times.");
        }
        for (SampleTable each : tables) {
            each.addTo(runs);
        }
    }

    /** A header that is only repeated, as on each page of a printout, continues the table. */
    private SampleTable tableFor(HeaderRow header, @Nullable SampleTable current, Numbers numbers)
            throws RefusedInputException {
        if (!header.places().containsKey(Column.TIME)) {
            throw new RefusedInputException(document.name() + " holds D's GC statistics, but no time for each sample."
                    + " Add a column named \"time\", in seconds.");
        }
        if (current != null && current.header().equals(header)) {
            return current;
        }
        SampleTable table = new SampleTable(header, numbers);
        tables.add(table);
        return table;
    }

    private static String headOf(BufferedReader in) throws IOException {
        char[] head = new char[HEAD_CHARS];
        in.mark(HEAD_CHARS + 1);
        int length = 0;
        for (int count = 0; count >= 0 && length < head.length; count = in.read(head, length, head.length - length)) {
            length += count;
        }
        in.reset();
        return new String(head, 0, length);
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
