package dev.pauseline.model.compare;

import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/**
 * One figure in both runs; NaN in a run that lacks it.
 *
 * @param id the name in JSON; for a phase, its name
 * @param whyNotJudged a few words, such as "too few pauses"; empty if the two values can be judged
 * @param withinNoise whether its change is not borne out by the slices of the runs after warm-up. False for a phase
 */
public record Difference(
        String id,
        String label,
        Quantity quantity,
        double base,
        double other,
        Better better,
        String whyNotJudged,
        boolean withinNoise) {
    /** Two runs of one configuration differ by about this much. */
    private static final double NOISE_PERCENT = 5;

    /** From here on, a factor reads better than a percentage. */
    private static final double MANY_TIMES = 3;

    /** Which way a figure should go. */
    public enum Better {
        LOWER,
        /** For a percentage that is best at 100. It is judged by what it falls short. */
        NEARER_100,
        NEITHER
    }

    public enum Outcome {
        BETTER,
        WORSE,
        /** Within the noise, not comparable, or a figure that is neither good nor bad. */
        NEUTRAL
    }

    /** NaN if either is absent or the base is zero. */
    public double changePercent() {
        return base == 0 ? Double.NaN : 100 * (other - base) / base;
    }

    /** A value of this figure on a scale where lower is better. */
    double cost(double value) {
        return better == Better.NEARER_100 ? 100 - value : value;
    }

    public Outcome outcome() {
        double was = cost(base);
        double is = cost(other);
        if (better == Better.NEITHER || !whyNotJudged.isEmpty() || !(Math.abs(is - was) > was * NOISE_PERCENT / 100)) {
            return Outcome.NEUTRAL;
        }
        return is < was ? Outcome.BETTER : Outcome.WORSE;
    }

    /** "+12%", "4×", "-0.4 points" for a percentage, "from none"; {@link Units#ABSENT} if a run lacks the figure. */
    public String changeText() {
        if (Double.isNaN(base) || Double.isNaN(other)) {
            return Units.ABSENT;
        } else if (base == other) {
            return "same";
        }
        String sign = other > base ? "+" : "-";
        if (quantity == Quantity.PERCENT) {
            return sign + Units.number(Math.abs(other - base)) + " points";
        }
        if (other >= MANY_TIMES * base) {
            return base == 0 ? "from none" : Units.number(other / base) + "×";
        }
        return sign + Units.number(Math.abs(changePercent())) + "%";
    }
}
