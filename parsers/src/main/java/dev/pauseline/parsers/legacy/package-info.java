/** Internal: the reader for HotSpot's logs before unified logging (JDK 6, 7 and 8). */
@NullMarked
package dev.pauseline.parsers.legacy;

import org.jspecify.annotations.NullMarked;
