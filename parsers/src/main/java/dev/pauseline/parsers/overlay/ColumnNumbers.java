package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.text.WrittenNumbers;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers of one column, with the decimal mark that its cells or the user show. */
final class ColumnNumbers {
    private static final Pattern CELL = Pattern.compile("([-+\u2212]?[.,]?\\d(?:[\\d.," + WrittenNumbers.SPACES
            + "]*\\d)?\\.?(?:[eE][-+]?\\d+)?)[\\s\u00a0\u202f]*([^\\d\\s.,:+-]\\D{0,11})?");
    private static final Set<String> MISSING = Set.of(
            "",
            "-",
            "–",
            "—",
            "null",
            "nan",
            "na",
            "n/a",
            "#n/a",
            "none",
            "undefined",
            "no data",
            "timeout",
            "timed out",
            "error",
            "failed",
            "inf");
    private static final List<String> MARKS = List.of("point", "comma");

    private final OverlayContext context;
    private final boolean pointIsUsual;

    /** 0 until it is known. */
    private char mark;

    private String suffix = "";

    /** Where a semicolon parts the cells, "1.234" may well be more than a thousand. */
    ColumnNumbers(List<String> sample, char delimiter, OverlayContext context) throws OverlayQuestion {
        this.context = context;
        pointIsUsual = delimiter != ';';
        int chosen = context.chosen(Setting.DECIMAL, MARKS);
        mark = chosen < 0 ? 0 : ".,".charAt(chosen);
        for (int i = 0; mark == 0 && i < sample.size(); i++) {
            Matcher cell = CELL.matcher(sample.get(i));
            mark = cell.matches() ? WrittenNumbers.markShownBy(cell.group(1)) : 0;
        }
    }

    static boolean isNumber(String cell) {
        return CELL.matcher(cell).matches() && !WrittenTimes.isDate(cell);
    }

    static boolean isMissing(String cell) {
        return MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** What follows a cell's number, such as "ms"; empty if nothing does. */
    static String suffixOf(String cell) {
        Matcher parts = CELL.matcher(cell);
        return parts.matches() ? Objects.toString(parts.group(2), "") : "";
    }

    /** What followed the number that was read last. */
    String suffix() {
        return suffix;
    }

    /** NaN if the cell holds no number. */
    double read(String cell) throws OverlayQuestion {
        suffix = "";
        double plain = WrittenNumbers.plain(cell, 0, cell.length(), mark);
        if (!Double.isNaN(plain)) {
            return plain;
        }
        Matcher parts = CELL.matcher(cell);
        if (!parts.matches()) {
            return Double.NaN;
        }
        suffix = Objects.toString(parts.group(2), "");
        String number = parts.group(1).replace('\u2212', '-');
        if (mark == 0) {
            mark = settle(number);
        }
        return WrittenNumbers.parse(number, mark);
    }

    private char settle(String number) throws OverlayQuestion {
        if (!WrittenNumbers.isAmbiguous(number)) {
            return WrittenNumbers.markShownBy(number);
        } else if (pointIsUsual && number.contains(".")) {
            return '.';
        }
        throw context.question(
                "\"" + number + "\" could have decimals or thousands. Which is the decimal mark?",
                Setting.DECIMAL,
                MARKS);
    }
}
