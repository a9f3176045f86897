/**
 * Gets at the bytes of the user's files. Paths go in, and a decoded stream comes out for each file in the folders and
 * archives among them. Start with DecodedStream.
 */
@NullMarked
package dev.pauseline.parsers.files;

import org.jspecify.annotations.NullMarked;
