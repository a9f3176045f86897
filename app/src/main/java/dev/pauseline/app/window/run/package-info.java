/** Internal: the layout of one run, with its header, lane chooser and time controls. */
@NullMarked
package dev.pauseline.app.window.run;

import org.jspecify.annotations.NullMarked;
