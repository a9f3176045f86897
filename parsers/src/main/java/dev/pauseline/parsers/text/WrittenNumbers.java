package dev.pauseline.parsers.text;

import java.util.regex.Pattern;

/** Numbers as spreadsheets write them: with a decimal point or comma, and perhaps in groups. */
public final class WrittenNumbers {
    /** What stands between groups, besides the mark that is not the decimal one. */
    public static final String SPACES = " \u00a0\u202f'’";

    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}(?:[.," + SPACES + "]\\d{2,3})*[.," + SPACES + "]\\d{3}");
    private static final int MOST_EXACT_DIGITS = 15;

    private WrittenNumbers() {}

    /** Whether it could be either a fraction with three places or a number of thousands. */
    public static boolean isAmbiguous(String number) {
        return AMBIGUOUS.matcher(number).matches();
    }

    /** The decimal mark, or 0 if this number does not tell. A mark that repeats stands between groups. */
    public static char markShownBy(String number) {
        int last = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
        if (last < 0 || isAmbiguous(number)) {
            return 0;
        }
        char found = number.charAt(last);
        boolean repeated = number.indexOf(found) < last;
        return repeated == (found == '.') ? ',' : '.';
    }

    /** NaN if it is no number with this decimal mark. */
    public static double parse(String number, char mark) {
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

    /** Digits with at most one mark, which is nearly every cell of a long file; NaN for anything else. */
    public static double plain(String text, int from, int to, char mark) {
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
