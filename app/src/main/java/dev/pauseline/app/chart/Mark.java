package dev.pauseline.app.chart;

/** A shape in a lane, in the units of its axes. */
sealed interface Mark {
    Series series();

    /**
     * A rectangle that is never narrower than the lane's bar width. Infinite heights reach the edges of the plot.
     *
     * @param strength from 0 to 1, for heat maps
     */
    record Bar(Series series, double from, double to, double bottom, double top, double strength) implements Mark {}

    /** A rectangle of exactly this size. */
    record Cell(Series series, double from, double to, double bottom, double top, double strength) implements Mark {}

    record Point(Series series, double x, double y) implements Mark {}

    /** A point on a stem that rises from the axis, as wide as the time it stands for. */
    record Pin(Series series, double from, double to, double y) implements Mark {}

    @SuppressWarnings("ArrayRecordComponent") // Made for one drawing and never compared.
    record Line(Series series, double[] xs, double[] ys) implements Mark {}

    @SuppressWarnings("ArrayRecordComponent") // Made for one drawing and never compared.
    record Area(Series series, double[] xs, double[] bottoms, double[] tops) implements Mark {}
}
