/** Internal: everything about the selected event. */
@NullMarked
package dev.pauseline.app.window.inspector;

import org.jspecify.annotations.NullMarked;
