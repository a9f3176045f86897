/** Internal: the parts of the window that attach to running JVMs. */
@NullMarked
package dev.pauseline.app.window.attach;

import org.jspecify.annotations.NullMarked;
