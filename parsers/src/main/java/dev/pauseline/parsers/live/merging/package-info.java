/**
 * Puts what the sources give into one order of time, with each collection once. Log lines and entries go in from
 * several threads, and come out at a capture's sink. Start with EntryQueue.
 */
@NullMarked
package dev.pauseline.parsers.live.merging;

import org.jspecify.annotations.NullMarked;
