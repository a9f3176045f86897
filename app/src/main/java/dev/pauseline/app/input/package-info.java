/**
 * The one way in which the commands and the window read files. Paths go in, and timelines come out unless they would
 * fill the heap. Start with HeapGuardedReader.
 */
@NullMarked
package dev.pauseline.app.input;

import org.jspecify.annotations.NullMarked;
