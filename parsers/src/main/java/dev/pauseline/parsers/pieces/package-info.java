/**
 * Reads one long log on several threads. Its lines go in, unwrapped and in order, and the run comes out as one reader
 * would have made it. Start with Pieces.
 */
@NullMarked
package dev.pauseline.parsers.pieces;

import org.jspecify.annotations.NullMarked;
