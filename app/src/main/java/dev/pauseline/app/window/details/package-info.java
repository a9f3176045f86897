/**
 * Fills the drawer below the charts. The view of a run comes in; a click on a row goes out as a new selection
 * or range. Read {@link Drawer} first.
 */
@NullMarked
package dev.pauseline.app.window.details;

import org.jspecify.annotations.NullMarked;
