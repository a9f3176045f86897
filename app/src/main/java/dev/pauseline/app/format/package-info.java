/** Internal: figures, times and names as people read and type them. */
@NullMarked
package dev.pauseline.app.format;

import org.jspecify.annotations.NullMarked;
