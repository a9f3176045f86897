/** Internal: reads HotSpot's unified logs ({@code -Xlog:gc}), from JDK 9 on. */
@NullMarked
package dev.pauseline.parsers.unified;

import org.jspecify.annotations.NullMarked;
