/** Internal: the window's tabs, which feed runs from files and live sources to the views. */
@NullMarked
package dev.pauseline.app.window.tabs;

import org.jspecify.annotations.NullMarked;
