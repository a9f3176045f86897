/**
 * Gives values the form in which people read them. Times, events or figures come in; short text goes out.
 * Read {@link TimeFormat} first. {@link TypedTime} goes the other way, from a typed time to seconds.
 */
@NullMarked
package dev.pauseline.app.format;

import org.jspecify.annotations.NullMarked;
