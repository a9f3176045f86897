/**
 * Turns the bytes of a file, finished or still growing, into numbered lines. Start with LineSplitter. Tail follows a
 * file through its rotations, and IndexedText reads raw lines back.
 */
@NullMarked
package dev.pauseline.parsers.lines;

import org.jspecify.annotations.NullMarked;
