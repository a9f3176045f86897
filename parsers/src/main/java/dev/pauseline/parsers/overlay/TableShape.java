package dev.pauseline.parsers.overlay;

import dev.pauseline.parsers.text.Tables;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * What the start of a table shows: its separator, its headings, and some rows.
 *
 * @param rowsAbove how many rows come before the first with data: titles, empty rows and the header
 * @param hasHeader whether the headings are the file's own
 */
record TableShape(char delimiter, int rowsAbove, boolean hasHeader, List<Heading> headings, List<List<String>> rows) {
    /** Where several fit as well, the earlier wins: a comma may be a decimal mark, and a space part of a time. */
    private static final char[] DELIMITERS = {'\t', ';', '|', ',', ' '};

    private static final int MOST_ROWS = 2000;
    private static final List<String> JMETER =
            List.of("timeStamp", "elapsed", "label", "responseCode", "responseMessage", "threadName");
    private static final int JMETER_SUCCESS = 7;

    /** Empty if the text has no rows with two numbers or times. */
    static Optional<TableShape> of(String head) throws IOException {
        List<List<String>> best = List.of();
        char delimiter = 0;
        long most = 0;
        for (char tried : DELIMITERS) {
            if (head.indexOf(tried) < 0 || (tried == ' ' && most > 0)) {
                continue;
            }
            List<List<String>> rows;
            try (CSVParser parser = format(tried).setLenientEof(true).get().parse(new StringReader(head))) {
                rows = parser.stream()
                        .limit(MOST_ROWS)
                        .map(row -> cells(row, tried))
                        .toList();
            }
            long withData = rows.stream().filter(TableShape::hasData).count();
            // A title or a total that another separator happens to split must not decide.
            if (withData > 2 * most) {
                most = withData;
                best = rows;
                delimiter = tried;
            }
        }
        return most == 0 ? Optional.empty() : Optional.of(of(delimiter, best));
    }

    static CSVFormat.Builder format(char delimiter) {
        return Tables.partedBy(delimiter).setTrailingData(true);
    }

    static List<String> cells(CSVRecord row, char delimiter) {
        List<String> cells = new ArrayList<>(row.size());
        for (String raw : row.values()) {
            String cell = raw.replace('\u00a0', ' ').strip();
            if (delimiter != ' ' || !cell.isEmpty()) {
                cells.add(cell);
            }
        }
        return cells;
    }

    static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? row.get(column) : "";
    }

    private static boolean hasData(List<String> row) {
        return row.stream().filter(TableShape::isValue).limit(2).count() == 2;
    }

    private static boolean isValue(String cell) {
        return ColumnNumbers.isNumber(cell) || RowTimes.isClock(cell) || WrittenTimes.isDate(cell);
    }

    /** A heading can be a number, as a percentile is. That of the first column of values is not, so it shows the header. */
    private static TableShape of(char delimiter, List<List<String>> rows) {
        List<List<String>> withData = rows.stream().filter(TableShape::hasData).toList();
        List<String> usual = withData.get(withData.size() / 2);
        int anchor = IntStream.range(0, usual.size())
                .filter(i -> RowTimes.isClock(usual.get(i)))
                .findFirst()
                .orElseGet(() -> IntStream.range(0, usual.size())
                        .filter(i -> isValue(usual.get(i)))
                        .findFirst()
                        .orElseThrow());
        int middle = rows.indexOf(usual);
        int header = -1;
        for (int i = 0, data = 0; i < middle && data < 3; i++) {
            List<String> row = rows.get(i);
            if (isValue(cell(row, anchor))) {
                data++;
            } else if (filled(row) >= 2
                    && (header < 0 || filled(row) >= Math.min(filled(usual), filled(rows.get(header))))
                    && (data == 0 || header < 0)
                    && !ColumnNumbers.isMissing(cell(row, anchor))) {
                header = i;
                data = 0;
            }
        }
        int first = header + 1;
        while (!isValue(cell(rows.get(first), anchor)) && header < 0) {
            first++;
        }
        boolean jmeter =
                header < 0 && anchor == 0 && cell(usual, JMETER_SUCCESS).matches("true|false");
        List<String> names = header >= 0 ? rows.get(header) : jmeter ? JMETER : List.of();
        int width = header >= 0 ? names.size() : usual.size();
        List<Heading> headings = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            String name = cell(names, i).replaceFirst("^#+ *", "");
            boolean usable = !name.isEmpty()
                    && headings.stream().noneMatch(other -> other.text().equals(name));
            headings.add(Heading.of(usable ? name : (name + " column " + (i + 1)).strip()));
        }
        return new TableShape(delimiter, first, header >= 0, headings, rows.subList(first, rows.size()));
    }

    private static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** The cells of a column that are not missing. */
    List<String> column(int column) {
        return rows.stream()
                .map(row -> cell(row, column))
                .filter(cell -> !ColumnNumbers.isMissing(cell))
                .toList();
    }

    /** The columns of which at least half the cells pass. */
    List<Integer> columnsOf(Predicate<String> test) {
        return IntStream.range(0, headings.size())
                .filter(i -> mostlyPass(column(i), test))
                .boxed()
                .toList();
    }

    private static boolean mostlyPass(List<String> cells, Predicate<String> test) {
        int half = (cells.size() + 1) / 2;
        return half > 0 && cells.stream().filter(test).limit(half).count() == half;
    }

    /** The first column with one of these names, or -1. */
    int named(String... names) {
        return IntStream.range(0, headings.size())
                .filter(i -> headings.get(i).is(names))
                .findFirst()
                .orElse(-1);
    }

    List<String> names(List<Integer> columns) {
        return columns.stream().map(i -> headings.get(i).text()).toList();
    }
}
