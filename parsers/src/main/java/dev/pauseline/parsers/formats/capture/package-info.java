/**
 * Defines the file that records an attached JVM. Entries become lines, and lines a timeline. Start with Entry, then
 * Replay.
 */
@NullMarked
package dev.pauseline.parsers.formats.capture;

import org.jspecify.annotations.NullMarked;
