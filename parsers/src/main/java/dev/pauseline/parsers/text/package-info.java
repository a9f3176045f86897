/**
 * Reads the values that several sources write alike: clock times, numbers, units, cells, entities and JSON. Text goes
 * in, and checked values come out. Start with ClockTime.
 */
@NullMarked
package dev.pauseline.parsers.text;

import org.jspecify.annotations.NullMarked;
