package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers of one column, with the decimal mark that its cells or the user show. */
final class Numbers {
    private static final String SPACES = " \u00a0\u202f'’";
    private static final Pattern CELL = Pattern.compile("([-+\u2212]?[.,]?\\d(?:[\\d.," + SPACES
            + "]*\\d)?\\.?(?:[eE][-+]?\\d+)?)[\\s\u00a0\u202f]*([^\\d\\s.,:+-]\\D{0,11})?");
    private static final Pattern MAYBE_GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?\\d{1,3}(?:[.," + SPACES + "]\\d{2,3})*[.," + SPACES + "]\\d{3}");
    private static final Set<String> MISSING =
            Set.of("", "-", "–", "—", "null", "nan", "na", "n/a", "#n/a", "none", "undefined", "no data");
    private static final List<String> MARKS = List.of("point", "comma");
    private static final int MOST_EXACT_DIGITS = 15;

    private final Reading reading;
    private final boolean pointIsUsual;

    /** 0 until it is known. */
    private char mark;

    private String suffix = "";

    /** Where a semicolon parts the cells, "1.234" may well be more than a thousand. */
    Numbers(List<String> sample, char delimiter, Reading reading) throws OverlayQuestion {
        this.reading = reading;
        pointIsUsual = delimiter != ';';
        int chosen = reading.chosen(Setting.DECIMAL, MARKS);
        mark = chosen < 0 ? 0 : ".,".charAt(chosen);
        for (int i = 0; mark == 0 && i < sample.size(); i++) {
            Matcher cell = CELL.matcher(sample.get(i));
            mark = cell.matches() ? markShownBy(cell.group(1)) : 0;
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

    private static char markShownBy(String number) {
        int last = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
        if (last < 0 || MAYBE_GROUPED.matcher(number).matches()) {
            return 0;
        }
        char found = number.charAt(last);
        boolean repeated = number.indexOf(found) < last;
        return repeated == (found == '.') ? ',' : '.';
    }

    /** What followed the number that was read last. */
    String suffix() {
        return suffix;
    }

    /** NaN if the cell holds no number. */
    double read(String cell) throws OverlayQuestion {
        suffix = "";
        double plain = plain(cell, 0, cell.length(), mark);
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
        int at = number.indexOf(mark);
        String whole = at < 0 ? number : number.substring(0, at);
        if (GROUPED.matcher(whole).matches()) {
            whole = whole.replaceAll("[^-\\d]", "");
        } else if (mark == ',' && whole.contains(".")) {
            return Double.NaN;
        }
        try {
            return Double.parseDouble(at < 0 ? whole : whole + "." + number.substring(at + 1));
        } catch (NumberFormatException otherMark) {
            return Double.NaN;
        }
    }

    private char settle(String number) throws OverlayQuestion {
        if (!MAYBE_GROUPED.matcher(number).matches()) {
            return markShownBy(number);
        } else if (pointIsUsual && number.contains(".")) {
            return '.';
        }
        throw reading.question(
                "\"" + number + "\" could have decimals or thousands. Which is the decimal mark?",
                Setting.DECIMAL,
                MARKS);
    }

    /** Digits with at most one mark, which is nearly every cell of a long file; NaN for anything else. */
    static double plain(String text, int from, int to, char mark) {
        if (to <= from || to - from > MOST_EXACT_DIGITS) {
            return Double.NaN;
        }
        long digits = 0;
        double divisor = 0;
        for (int i = from; i < to; i++) {
            char character = text.charAt(i);
            if (character >= '0' && character <= '9') {
                digits = 10 * digits + character - '0';
                divisor *= 10;
            } else if (character == mark && divisor == 0 && i > from) {
                divisor = 1;
            } else {
                return Double.NaN;
            }
        }
        return (double) digits / Math.max(1, divisor);
    }
}
