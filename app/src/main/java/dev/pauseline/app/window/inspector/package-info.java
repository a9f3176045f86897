/**
 * Explains the selected event. The selection comes in; a side panel goes out, with one section for each kind
 * of detail. Read {@link Inspector} first.
 */
@NullMarked
package dev.pauseline.app.window.inspector;

import org.jspecify.annotations.NullMarked;
