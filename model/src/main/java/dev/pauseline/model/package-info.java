/** The timeline of one JVM run. Times and durations are seconds, sizes are bytes. Only what {@code docs/library.md} names is public API. */
@NullMarked
package dev.pauseline.model;

import org.jspecify.annotations.NullMarked;
