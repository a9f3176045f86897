/** Computes figures over a range of a timeline. Start with RunStatistics. */
@NullMarked
package dev.pauseline.model.stats;

import org.jspecify.annotations.NullMarked;
