package dev.pauseline.app.chart;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.TimeRange;
import java.util.ArrayList;
import java.util.List;

/** Puts the ticks of the time axis on round seconds, minutes, hours or days. */
public final class TimeScale {
    private static final double[] CLOCK_STEPS = {
        1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400
    };
    private static final double PIXELS_PER_CHARACTER = 7.5;
    private static final double LABEL_GAP = 36;

    private TimeScale() {}

    public static Scale of(TimeRange range, TimeFormat format, double width) {
        double length = Math.max(range.length(), 1e-6);
        double step = step(length * 80 / width, format);
        while (step / length * width < format.tick(range.to(), step).length() * PIXELS_PER_CHARACTER + LABEL_GAP) {
            step = step(step * 1.01, format);
        }
        double offset = format.tickOffset();
        List<Scale.Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil((range.from() + offset) / step); i * step - offset <= range.to(); i++) {
            double time = i * step - offset;
            if (time >= 0 || format.mode() != TimeFormat.Mode.UPTIME) {
                ticks.add(new Scale.Tick(time, format.tick(time, step)));
            }
        }
        return new Scale(range.from(), range.from() + length, false, ticks);
    }

    /** The smallest round step on this run's axis that is at least this long. */
    public static double step(double least, TimeFormat format) {
        if (!format.axis().isTimed()) {
            return Math.max(1, Scale.round(least));
        } else if (least < 1) {
            return Scale.round(least);
        }
        for (double step : CLOCK_STEPS) {
            if (step >= least) {
                return step;
            }
        }
        return Scale.round(least / 86_400) * 86_400;
    }
}
