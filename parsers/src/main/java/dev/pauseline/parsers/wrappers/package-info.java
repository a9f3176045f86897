/**
 * Takes off what log shippers put around a line. Wrapped lines go in, and the JVM's own come out with their sender.
 * Start with UnwrappedLines.
 */
@NullMarked
package dev.pauseline.parsers.wrappers;

import org.jspecify.annotations.NullMarked;
