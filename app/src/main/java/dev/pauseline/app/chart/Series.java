package dev.pauseline.app.chart;

/** One entry of a lane's legend, and the look of the marks that belong to it. */
public record Series(String name, Hue hue, Style style, boolean shown) {
    public enum Style {
        /** Bars and areas. */
        SOLID,
        /** Bars and areas that lie behind the others. */
        FAINT,
        /** The strip beneath a plot. */
        STRIP,
        LINE,
        DASHED,
        DOT,
        SQUARE,
        RING,
        /** Marks for trouble, which stand out by shape as well as by colour. */
        DIAMOND,
        TRIANGLE
    }
}
