package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.formats.LineRecognition;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** A table whose first row names the columns, one of which holds the log's lines. */
final class CsvExport extends RecordExport {
    private static final String DELIMITERS = ",;\t";
    private static final String IN_NAMES = " _@.-/\"";
    private static final List<String> MESSAGE_COLUMNS =
            List.of("message", "msg", "log", "line", "raw", "text", "content", "payload", "body");

    private final Iterator<CSVRecord> rows;
    private List<String> columns = List.of();

    CsvExport(InputStream in, char delimiter) throws IOException {
        rows = rowsOf(new InputStreamReader(in, StandardCharsets.UTF_8), delimiter);
    }

    private static Iterator<CSVRecord> rowsOf(Reader text, char delimiter) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setLenientEof(true)
                .setTrailingData(true)
                .get()
                .parse(text)
                .iterator();
    }

    /** Or 0, unless the text starts with a header row and a row that has as many columns. */
    static char delimiterOf(String head) throws IOException {
        char delimiter = 0;
        int columns = 1;
        int end = 0;
        for (; end < head.length() && head.charAt(end) != '\n' && head.charAt(end) != '\r'; end++) {
            char character = head.charAt(end);
            // In a sentence, a space follows the comma.
            if (DELIMITERS.indexOf(character) >= 0 && !head.startsWith(" ", end + 1)) {
                delimiter = delimiter == 0 ? character : delimiter;
                columns++;
            } else if (!LineRecognition.isAlphanumeric(character) && IN_NAMES.indexOf(character) < 0) {
                return 0;
            }
        }
        String names = head.substring(0, end).toLowerCase(Locale.ROOT);
        boolean table = delimiter != 0
                && MESSAGE_COLUMNS.stream().anyMatch(names::contains)
                && startsWithRow(head.substring(end).stripLeading(), delimiter, columns);
        return table ? delimiter : 0;
    }

    /** A quoted cell may be longer than the head, and hide the columns after it. */
    private static boolean startsWithRow(String text, char delimiter, int expected) throws IOException {
        Iterator<CSVRecord> rows = rowsOf(new StringReader(text), delimiter);
        int columns = rows.hasNext() ? rows.next().size() : 0;
        return columns == expected || (columns < expected && !rows.hasNext() && text.contains("\""));
    }

    @Override
    byte @Nullable [] next() throws IOException {
        try {
            if (!rows.hasNext()) {
                return null;
            }
        } catch (UncheckedIOException e) {
            throw FileProblems.unwrap(e);
        }
        CSVRecord row = rows.next();
        columns = columns.isEmpty() ? row.toList() : columns;
        Map<String, String> fields = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(columns.size(), row.size()); i++) {
            fields.put(columns.get(i), row.get(i));
        }
        // The header gives an empty line, so that rows keep their numbers.
        return row.getRecordNumber() == 1 ? new byte[] {'\n'} : lineOf(fields);
    }
}
