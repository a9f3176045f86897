/**
 * Gets at the bytes of the user's files. Paths go in, and an unpacked stream comes out for each file in the folders and
 * archives among them. It knows no format. Start with InputWalker.
 */
@NullMarked
package dev.pauseline.parsers.files;

import org.jspecify.annotations.NullMarked;
