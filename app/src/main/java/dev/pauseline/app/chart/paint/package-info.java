/** Paints a Drawing with JFreeChart, for the window or a file. Start with LaneChart. */
@NullMarked
package dev.pauseline.app.chart.paint;

import org.jspecify.annotations.NullMarked;
