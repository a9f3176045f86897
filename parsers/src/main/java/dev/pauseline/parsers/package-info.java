/** Reads logs and recordings into timelines. Only what {@code docs/library.md} names is public API. */
@NullMarked
package dev.pauseline.parsers;

import org.jspecify.annotations.NullMarked;
