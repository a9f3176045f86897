/** Sets many runs against each other: which are restarts, how each ended, and which stand out. Start with Fleet. */
@NullMarked
package dev.pauseline.model.fleet;

import org.jspecify.annotations.NullMarked;
