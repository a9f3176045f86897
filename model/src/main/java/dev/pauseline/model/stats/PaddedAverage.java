package dev.pauseline.model.stats;

/**
 * HotSpot's forecast of the next promotion: a weighted average, padded by three times a deviation that ignores zero
 * samples. It works in 32-bit floats, as the JVM does.
 */
final class PaddedAverage {
    private static final int PADDING = 3;

    private final int weightPercent;
    private long count;
    private float average;
    private float deviation;

    PaddedAverage(int weightPercent) {
        this.weightPercent = weightPercent;
    }

    void add(double sample) {
        count++;
        // Early samples weigh more, so that the average does not start from zero. The division is a whole one.
        long percent = Math.max(weightPercent, 100 / count);
        average = blend(average, (float) sample, percent);
        if (sample != 0) {
            deviation = blend(deviation, Math.abs((float) sample - average), percent);
        }
    }

    private static float blend(float old, float sample, long percent) {
        return (100f - percent) * old / 100f + percent * sample / 100f;
    }

    double average() {
        return count == 0 ? Double.NaN : average;
    }

    double padded() {
        return count == 0 ? Double.NaN : average + PADDING * deviation;
    }
}
