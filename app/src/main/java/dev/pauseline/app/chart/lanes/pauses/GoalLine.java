package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Series;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.text.Units;

/** The user's goal, across a chart of pause lengths. */
final class GoalLine {
    /** A goal that is higher than so many times the longest pause would flatten them all. */
    private static final double MOST_HEADROOM = 5;

    private GoalLine() {}

    static Series series(Drawing drawing) {
        return drawing.series("Your goal", Hue.INK, Series.Style.DASHED);
    }

    /** After the pauses. Nothing for a run without a goal. */
    static void draw(Drawing drawing, Timeline run, double from, double to) {
        run.assumptions().goalSeconds().ifPresent(seconds -> {
            String length = Units.duration(seconds);
            if (drawing.highest() > 0 && seconds > MOST_HEADROOM * drawing.highest()) {
                String before = drawing.note().isEmpty() ? "" : drawing.note() + "; ";
                drawing.note(before + "pauses are far below your goal of " + length);
                return;
            }
            Series goal = series(drawing);
            drawing.line(goal, new double[] {from, to}, new double[] {seconds, seconds});
            drawing.label(goal, from, seconds, "Goal " + length);
        });
    }
}
