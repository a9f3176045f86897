/**
 * Reads OpenJ9's verbose GC logs. Lines of XML go in, and a timeline is built for each JVM. Start with OpenJ9Reader.
 */
@NullMarked
package dev.pauseline.parsers.formats.openj9;

import org.jspecify.annotations.NullMarked;
