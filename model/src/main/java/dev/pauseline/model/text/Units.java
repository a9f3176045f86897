package dev.pauseline.model.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Figures as people read them: three significant digits and a unit, the same in every locale. A KB is 1024 bytes. */
public final class Units {
    /** Stands for a figure that the source does not give. */
    public static final String ABSENT = "–";

    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);
    private static final String[] SIZES = {"B", "KB", "MB", "GB", "TB"};

    private Units() {}

    /** "412 ms", "1.25 s", "2 h 14 min". */
    public static String duration(double seconds) {
        if (!Double.isFinite(seconds)) {
            return ABSENT;
        } else if (seconds < 0) {
            return "-" + duration(-seconds);
        } else if (seconds == 0) {
            return "0 ms";
        } else if (seconds < 0.9995e-3) {
            return number(seconds * 1e6) + " µs";
        } else if (seconds < 0.9995) {
            return number(seconds * 1e3) + " ms";
        } else if (seconds < 119.5) {
            return number(seconds) + " s";
        }
        long whole = Math.round(seconds);
        if (whole < 3600) {
            return twoUnits(whole, 60, " min", " s");
        }
        long minutes = Math.round(seconds / 60);
        return minutes < 48 * 60
                ? twoUnits(minutes, 60, " h", " min")
                : twoUnits(Math.round(seconds / 3600), 24, " d", " h");
    }

    private static String twoUnits(long small, int perLarge, String largeUnit, String smallUnit) {
        return small / perLarge + largeUnit + (small % perLarge == 0 ? "" : " " + small % perLarge + smallUnit);
    }

    /** "512 B", "1.5 GB". */
    public static String bytes(double bytes) {
        if (!Double.isFinite(bytes)) {
            return ABSENT;
        }
        double scaled = bytes;
        int unit = 0;
        while (Math.abs(scaled) >= 1023.5 && unit < SIZES.length - 1) {
            scaled /= 1024;
            unit++;
        }
        return number(scaled) + " " + SIZES[unit];
    }

    public static String bytesPerSecond(double rate) {
        return Double.isFinite(rate) ? bytes(rate) + "/s" : ABSENT;
    }

    /** "98.7%". Near 100 it keeps more digits, and never rounds up to it. */
    public static String percent(double percent) {
        if (!Double.isFinite(percent)) {
            return ABSENT;
        }
        if (percent > 99 && percent < 100) {
            return plain(BigDecimal.valueOf(Math.min(percent, 99.99)).setScale(2, RoundingMode.HALF_UP)) + "%";
        }
        return percent > 0 && percent < 0.01 ? "<0.01%" : number(percent) + "%";
    }

    /** "12,345". */
    public static String count(long count) {
        StringBuilder text = new StringBuilder(Long.toString(Math.abs(count)));
        for (int i = text.length() - 3; i > 0; i -= 3) {
            text.insert(i, ',');
        }
        return (count < 0 ? "-" : "") + text;
    }

    /** Rounded to a whole number. */
    public static String count(double count) {
        return Double.isFinite(count) ? count(count < 0 ? -Math.round(-count) : Math.round(count)) : ABSENT;
    }

    /** "1 pause", "1,200 pauses". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Three significant digits, or all those before the point. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return ABSENT;
        }
        return Math.abs(value) >= 100
                ? Long.toString(Math.round(value))
                : plain(BigDecimal.valueOf(value).round(THREE_DIGITS));
    }

    private static String plain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    /** From "4g", "512 MB" or "1048576"; NaN if it is no size. */
    public static double parseBytes(String text) {
        Matcher size = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([kmgt])(?:i?b)?)?")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            return Double.NaN;
        }
        return Double.parseDouble(size.group(1))
                * (size.group(2) == null ? 1 : Math.pow(1024, "kmgt".indexOf(size.group(2)) + 1));
    }
}
