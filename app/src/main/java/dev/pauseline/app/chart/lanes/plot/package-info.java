/**
 * Holds what the families of lanes share. Rows of a timeline come in; marks and tooltips go out. Read
 * {@link SeriesPlot} first.
 */
@NullMarked
package dev.pauseline.app.chart.lanes.plot;

import org.jspecify.annotations.NullMarked;
