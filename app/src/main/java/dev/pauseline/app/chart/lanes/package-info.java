/**
 * Defines what each lane plots. A range of a timeline comes in; series go out, for {@code chart.paint} to
 * draw. Read {@link Lanes} first, which lists them, then the package of a family below.
 */
@NullMarked
package dev.pauseline.app.chart.lanes;

import org.jspecify.annotations.NullMarked;
