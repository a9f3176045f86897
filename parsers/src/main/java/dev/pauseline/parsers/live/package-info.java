/** Internal: finds running JVMs, attaches to them and records what their collectors do. */
@NullMarked
package dev.pauseline.parsers.live;

import org.jspecify.annotations.NullMarked;
