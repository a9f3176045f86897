/** Decodes the bytes of one chunk of a JFR recording, and knows nothing of what its events mean. Start with Chunk. */
@NullMarked
package dev.pauseline.parsers.formats.jfr.chunk;

import org.jspecify.annotations.NullMarked;
