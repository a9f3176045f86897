/**
 * Plots regions and their remembered sets.
 * A range of a timeline comes in, and a drawing goes out. Read {@link RegionLanes} first, then {@link RemsetLane}.
 */
@NullMarked
package dev.pauseline.app.chart.lanes.regions;

import org.jspecify.annotations.NullMarked;
