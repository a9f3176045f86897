/** Internal: the charts and tables that sum up the visible range. */
@NullMarked
package dev.pauseline.app.window.statistics;

import org.jspecify.annotations.NullMarked;
