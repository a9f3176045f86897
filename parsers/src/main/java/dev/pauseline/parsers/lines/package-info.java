/**
 * Turns bytes into numbered lines that can be found again. Start with LineSplitter; IndexedText reads raw lines back.
 */
@NullMarked
package dev.pauseline.parsers.lines;

import org.jspecify.annotations.NullMarked;
