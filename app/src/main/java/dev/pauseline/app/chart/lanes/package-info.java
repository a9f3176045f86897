/** Internal: the lanes, one class each. */
@NullMarked
package dev.pauseline.app.chart.lanes;

import org.jspecify.annotations.NullMarked;
