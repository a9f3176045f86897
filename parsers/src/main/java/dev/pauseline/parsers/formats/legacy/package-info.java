/**
 * Reads the GC logs of JDK 8 and earlier. Lines go in, and a timeline is built for each JVM. Start with LegacyReader.
 */
@NullMarked
package dev.pauseline.parsers.formats.legacy;

import org.jspecify.annotations.NullMarked;
