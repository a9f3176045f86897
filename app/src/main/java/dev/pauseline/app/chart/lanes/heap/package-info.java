/**
 * Plots how the heap fills and empties.
 * A range of a timeline comes in, and a drawing goes out. Read {@link HeapLanes} first, then {@link HeapLane}.
 */
@NullMarked
package dev.pauseline.app.chart.lanes.heap;

import org.jspecify.annotations.NullMarked;
