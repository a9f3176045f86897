/** Internal: the linked lanes in the window. */
@NullMarked
package dev.pauseline.app.window.chart;

import org.jspecify.annotations.NullMarked;
