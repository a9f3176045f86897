/**
 * Lays out the views of one run. A timeline comes in; the pane that a tab shows goes out. Read {@link
 * RunPane} first.
 */
@NullMarked
package dev.pauseline.app.window.run;

import org.jspecify.annotations.NullMarked;
