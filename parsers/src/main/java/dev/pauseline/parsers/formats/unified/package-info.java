/**
 * Reads what -Xlog writes, from JDK 9 on. Lines go in, and a timeline is built for each JVM. Start with UnifiedReader.
 */
@NullMarked
package dev.pauseline.parsers.formats.unified;

import org.jspecify.annotations.NullMarked;
