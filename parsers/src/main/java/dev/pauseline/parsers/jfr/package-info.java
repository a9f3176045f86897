/** Internal: reads JDK Flight Recorder files. The JDK's event classes go no further than this package. */
@NullMarked
package dev.pauseline.parsers.jfr;

import org.jspecify.annotations.NullMarked;
