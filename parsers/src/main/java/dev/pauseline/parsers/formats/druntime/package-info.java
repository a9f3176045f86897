/**
 * Reads the figures of the D runtime, which has totals but no single pauses. Start with ProfileReader or SamplesReader.
 */
@NullMarked
package dev.pauseline.parsers.formats.druntime;

import org.jspecify.annotations.NullMarked;
