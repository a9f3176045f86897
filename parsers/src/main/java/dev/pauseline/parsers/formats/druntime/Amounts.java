package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.parsers.text.WrittenNumbers;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table's sizes, counts and durations, which have no sign, and groups only of three digits. */
final class Amounts {
    private static final Pattern SPACING = Pattern.compile("(?<=\\d)[ '’_\\u00a0\\u202f](?=\\d{3})");
    private static final Pattern DIGITS_AND_MARKS = Pattern.compile("\\d[\\d.,]*(?:[eE][-+]?\\d+)?");

    private static final Pattern AMOUNT = Pattern.compile("(\\d[\\d.,]*) ?([\\p{L}]+)(?:,? and |, | |$)");

    private final char decimalMark;
    private final Pattern valid;

    private Amounts(char decimalMark) {
        this.decimalMark = decimalMark;
        String groupMark = decimalMark == '.' ? "," : ".";
        this.valid = Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:[" + groupMark + "]\\d{3})+)(?:[" + decimalMark
                + "]\\d*)?(?:[eE][-+]?\\d{1,2})?");
    }

    /** Takes the decimal mark that most of these cells show. Where none does, a semicolon between cells means a comma. */
    static Amounts withDecimalMarkOf(List<String> cells, char separator) {
        int lead = 0;
        for (String cell : cells) {
            String text = SPACING.matcher(cell).replaceAll("");
            char mark = DIGITS_AND_MARKS.matcher(text).matches() ? WrittenNumbers.markShownBy(text) : 0;
            lead += mark == ',' ? 1 : mark == '.' ? -1 : 0;
        }
        return new Amounts(lead > 0 || (lead == 0 && separator == ';') ? ',' : '.');
    }

    /** NaN if the cell is no number. */
    double plain(String cell) {
        String text = SPACING.matcher(cell).replaceAll("");
        return valid.matcher(text).matches() ? WrittenNumbers.parse(text, decimalMark) : Double.NaN;
    }

    /** For bytes and counts, which have no fraction, so that "1.024" can only be a thousand and twenty-four. */
    double whole(String cell) {
        return WrittenNumbers.isAmbiguous(cell) ? plain(cell.replace(".", "").replace(",", "")) : plain(cell);
    }

    /** A cell with its own units, such as "12 MB" or D's "213 ms, 795 μs, and 5 hnsecs"; NaN if it is none. */
    double withUnits(String cell, Column.Type type) {
        Matcher amount = AMOUNT.matcher(cell);
        double sum = cell.isEmpty() ? Double.NaN : 0;
        for (int at = 0; at < cell.length(); at = amount.end()) {
            if (!amount.region(at, cell.length()).lookingAt()) {
                return Double.NaN;
            }
            sum += plain(amount.group(1)) * type.factorOf(Column.lettersOf(amount.group(2)));
        }
        return sum;
    }
}
