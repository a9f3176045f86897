/** Internal: the lanes, one class each, listed in {@link Lanes}. */
@NullMarked
package dev.pauseline.app.chart.lanes;

import org.jspecify.annotations.NullMarked;
