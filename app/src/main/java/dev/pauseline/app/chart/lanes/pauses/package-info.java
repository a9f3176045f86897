/**
 * Plots where the time goes: pauses, their phases, stalls and concurrent work.
 * A range of a timeline comes in, and a drawing goes out. Read {@link PauseLanes} first, then {@link PausesLane}.
 */
@NullMarked
package dev.pauseline.app.chart.lanes.pauses;

import org.jspecify.annotations.NullMarked;
