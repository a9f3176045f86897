/** Internal: the entry point. */
@NullMarked
package dev.pauseline.app;

import org.jspecify.annotations.NullMarked;
