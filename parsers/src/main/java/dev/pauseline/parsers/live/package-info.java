/** Records a running JVM. A pid or an address goes in, and the entries of a capture come out. Start with Recorder. */
@NullMarked
package dev.pauseline.parsers.live;

import org.jspecify.annotations.NullMarked;
