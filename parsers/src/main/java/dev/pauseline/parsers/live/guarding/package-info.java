/**
 * Keeps Pauseline from starting anything in a JVM that could exhaust its memory or its disk, or that
 * cannot be reached. A way into the JVM goes
 * in, and the reason to hold back comes out. Start with AgentRoom.
 */
@NullMarked
package dev.pauseline.parsers.live.guarding;

import org.jspecify.annotations.NullMarked;
