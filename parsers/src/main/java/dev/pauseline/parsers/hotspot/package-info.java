/** Internal: the parts of a log that HotSpot prints alike before and after unified logging. */
@NullMarked
package dev.pauseline.parsers.hotspot;

import org.jspecify.annotations.NullMarked;
