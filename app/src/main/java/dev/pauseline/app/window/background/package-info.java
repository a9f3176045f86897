/** Internal: work that is done off the FX thread, with its outcome handed back on it. */
@NullMarked
package dev.pauseline.app.window.background;

import org.jspecify.annotations.NullMarked;
