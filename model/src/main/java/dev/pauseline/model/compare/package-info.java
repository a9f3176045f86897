/** Sets two runs side by side. Start with Comparison. */
@NullMarked
package dev.pauseline.model.compare;

import org.jspecify.annotations.NullMarked;
