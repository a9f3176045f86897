package dev.pauseline.app.chart;

/** A shape in a lane, in the units of its axes. */
public sealed interface Mark {
    Series series();

    /** A rectangle that is widened as far as its neighbours leave room. The bars of a stack follow each other. */
    record Bar(Series series, double from, double to, double bottom, double top) implements Mark {}

    /** A stretch of time, the full height of the plot. */
    record Band(Series series, double from, double to) implements Mark {}

    /** A share of a stretch of time, in the strip beneath the plot. */
    record Share(Series series, double from, double to, double percent) implements Mark {}

    record Label(Series series, double x, double y, String text) implements Mark {}

    /** A rectangle of exactly this size, with a strength of colour from 0 to 1. */
    record Cell(Series series, double from, double to, double bottom, double top, double strength) implements Mark {}

    record Point(Series series, double x, double y) implements Mark {}

    /** A point on a stem that rises from the axis, as wide as the time it stands for. */
    record Pin(Series series, double from, double to, double y) implements Mark {}

    @SuppressWarnings("ArrayRecordComponent") // Made for one drawing and never compared.
    record Line(Series series, double[] xs, double[] ys) implements Mark {}

    /** Filled down to the axis, so a stack is drawn from its top layer down. */
    @SuppressWarnings("ArrayRecordComponent") // Made for one drawing and never compared.
    record Area(Series series, double[] xs, double[] ys) implements Mark {}
}
