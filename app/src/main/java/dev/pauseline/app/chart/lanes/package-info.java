/**
 * Defines what each lane plots. A range of a timeline comes in; series go out, for {@code chart.paint} to
 * draw. Read {@link Lanes} first, which lists them, then {@link PausesLane} as an example.
 */
@NullMarked
package dev.pauseline.app.chart.lanes;

import org.jspecify.annotations.NullMarked;
