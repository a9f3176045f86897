/** Reads what the serial collector of a GraalVM native image prints. Start with NativeImageReader. */
@NullMarked
package dev.pauseline.parsers.formats.nativeimage;

import org.jspecify.annotations.NullMarked;
