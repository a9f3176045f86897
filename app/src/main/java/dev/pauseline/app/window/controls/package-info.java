/** Internal: the small controls and helpers that the window's views share. */
@NullMarked
package dev.pauseline.app.window.controls;

import org.jspecify.annotations.NullMarked;
