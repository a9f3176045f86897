/** Reads JFR recordings. Chunks go in, and a timeline is built for each JVM. Start with RecordingReader. */
@NullMarked
package dev.pauseline.parsers.formats.jfr;

import org.jspecify.annotations.NullMarked;
