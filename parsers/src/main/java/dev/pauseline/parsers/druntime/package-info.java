/** Internal: reads what the D runtime's collector reports, as a profile at exit or as timed samples in a CSV file. */
@NullMarked
package dev.pauseline.parsers.druntime;

import org.jspecify.annotations.NullMarked;
