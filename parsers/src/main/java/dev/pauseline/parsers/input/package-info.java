/** Internal: everything between paths and the format readers: archives, encodings, wrappers, rotation and runs. */
@NullMarked
package dev.pauseline.parsers.input;

import org.jspecify.annotations.NullMarked;
