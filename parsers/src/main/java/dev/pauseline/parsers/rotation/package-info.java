/**
 * Puts the parts of rotated logs in order. Files go in, and chains of parts come out with their overlaps and gaps.
 * Start with PartOrder.
 */
@NullMarked
package dev.pauseline.parsers.rotation;

import org.jspecify.annotations.NullMarked;
