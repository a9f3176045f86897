/**
 * Reads the sections that both of HotSpot's log formats print alike. Each class takes one kind of line; TenuringTable
 * is a short one.
 */
@NullMarked
package dev.pauseline.parsers.formats.hotspot;

import org.jspecify.annotations.NullMarked;
