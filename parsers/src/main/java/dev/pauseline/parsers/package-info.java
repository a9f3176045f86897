/** The public API for reading logs. Paths go in and timelines come out. Start with GcLogs. */
@NullMarked
package dev.pauseline.parsers;

import org.jspecify.annotations.NullMarked;
