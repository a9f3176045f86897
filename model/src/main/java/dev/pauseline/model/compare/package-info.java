/** Internal: two runs side by side, as before and after a change. */
@NullMarked
package dev.pauseline.model.compare;

import org.jspecify.annotations.NullMarked;
