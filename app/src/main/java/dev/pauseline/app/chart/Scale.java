package dev.pauseline.app.chart;

import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** An axis: its ends, and where its labels go. */
public record Scale(double min, double max, boolean logarithmic, List<Tick> ticks) {
    public record Tick(double value, String label) {}

    private static final double HEADROOM = 1.06;

    /** From zero to a little above the largest value, with at most about this many round ticks. */
    public static Scale linear(Quantity quantity, double largest, int tickCount) {
        double top = largest > 0 ? largest * HEADROOM : quantity == Quantity.SECONDS ? 1e-3 : 1;
        double step = step(quantity, top / Math.max(2, tickCount));
        List<Tick> ticks = new ArrayList<>();
        for (int i = 0; i * step <= top; i++) {
            ticks.add(new Tick(i * step, label(quantity, i * step)));
        }
        return new Scale(0, top, false, ticks);
    }

    /** From the power of ten below the smallest value to a little above the largest. */
    public static Scale logarithmic(Quantity quantity, double smallest, double largest, int tickCount) {
        if (!(largest > 0 && smallest <= largest)) {
            return linear(quantity, largest, tickCount);
        }
        int low = (int) Math.floor(Math.log10(smallest) - 0.05);
        double top = largest * Math.pow(largest / Math.pow(10, low), HEADROOM - 1);
        double decades = Math.log10(top) - low;
        int stride = (int) Math.ceil(decades / Math.max(2, tickCount));
        List<Tick> ticks = new ArrayList<>();
        for (int power = low; Math.pow(10, power) <= top; power += stride) {
            for (int multiple : decades * 2 <= tickCount || decades < 1 ? new int[] {1, 3} : new int[] {1}) {
                double value = multiple * Math.pow(10, power);
                if (value <= top) {
                    ticks.add(new Tick(value, label(quantity, value)));
                }
            }
        }
        return new Scale(Math.pow(10, low), top, true, ticks);
    }

    /** Short enough for an axis. */
    private static String label(Quantity quantity, double value) {
        if (value == 0) {
            return "0";
        } else if (quantity == Quantity.COUNT && value >= 1e5) {
            return value >= 1e6 ? Units.number(value / 1e6) + " M" : Units.number(value / 1e3) + " k";
        }
        return quantity == Quantity.SECONDS && value >= 1 ? Units.number(value) + " s" : quantity.format(value);
    }

    private static double step(Quantity quantity, double least) {
        if (quantity == Quantity.BYTES || quantity == Quantity.BYTES_PER_SECOND) {
            return Math.max(1, Math.pow(2, Math.ceil(Math.log(least) / Math.log(2))));
        }
        return quantity == Quantity.COUNT ? Math.max(1, round(least)) : round(least);
    }

    /** The smallest of 1, 2 and 5 times a power of ten that is at least this much. */
    static double round(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double multiple = least / power;
        return power * (multiple <= 1 ? 1 : multiple <= 2 ? 2 : multiple <= 5 ? 5 : 10);
    }

    /** Where a value lies, from 0 at the start of the axis to 1 at its end. */
    public double fraction(double value) {
        if (logarithmic) {
            return value <= 0 ? 0 : Math.log(value / min) / Math.log(max / min);
        }
        return (value - min) / (max - min);
    }

    public double valueAt(double fraction) {
        return logarithmic ? min * Math.pow(max / min, fraction) : min + fraction * (max - min);
    }
}
