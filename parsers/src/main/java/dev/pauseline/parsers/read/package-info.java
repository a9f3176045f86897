/** The pipeline from paths to timelines, which connects the other packages. Start with InputReader. */
@NullMarked
package dev.pauseline.parsers.read;

import org.jspecify.annotations.NullMarked;
