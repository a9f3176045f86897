/** Internal: what a lane is, and how one becomes a JFreeChart. No JavaFX, so that exports need no display. */
@NullMarked
package dev.pauseline.app.chart;

import org.jspecify.annotations.NullMarked;
