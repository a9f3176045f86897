/**
 * Plots the process around the heap: its memory and its CPU.
 * A range of a timeline comes in, and a drawing goes out. Read {@link ProcessLanes} first, then {@link CpuLane}.
 */
@NullMarked
package dev.pauseline.app.chart.lanes.process;

import org.jspecify.annotations.NullMarked;
