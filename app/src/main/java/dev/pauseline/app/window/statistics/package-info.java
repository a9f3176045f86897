/**
 * Sums up the visible range. The view of a run comes in; the drawer's tables of statistics go out. Read
 * {@link StatisticsPane} first.
 */
@NullMarked
package dev.pauseline.app.window.statistics;

import org.jspecify.annotations.NullMarked;
