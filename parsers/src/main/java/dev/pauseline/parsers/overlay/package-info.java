/**
 * Reads a file of the user's own timed values into an overlay: a table, JMeter's XML, k6's JSON or an HdrHistogram log. What the
 * file leaves open is thrown as an OverlayQuestion. Start with OverlayReader.
 */
@NullMarked
package dev.pauseline.parsers.overlay;

import org.jspecify.annotations.NullMarked;
