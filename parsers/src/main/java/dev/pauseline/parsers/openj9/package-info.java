/** Internal: reads the verbose GC log of OpenJ9, and of IBM J9 from release 2.6 on. */
@NullMarked
package dev.pauseline.parsers.openj9;

import org.jspecify.annotations.NullMarked;
