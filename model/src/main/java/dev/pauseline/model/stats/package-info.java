/** Internal: figures computed from a timeline and a range. */
@NullMarked
package dev.pauseline.model.stats;

import org.jspecify.annotations.NullMarked;
