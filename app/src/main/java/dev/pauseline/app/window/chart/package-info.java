/**
 * Shows a run's lanes on one linked time axis. A timeline comes in; the user's zoom or selection goes out
 * through {@link RunView}, the state that all views of a run share. Read that first, then {@link ChartPane}.
 */
@NullMarked
package dev.pauseline.app.window.chart;

import org.jspecify.annotations.NullMarked;
