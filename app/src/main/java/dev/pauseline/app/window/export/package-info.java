/**
 * Lets the user export what the window shows. The view of a run comes in; a file or a clipboard image goes
 * out, made by {@code app.export}. Read {@link Exports} first.
 */
@NullMarked
package dev.pauseline.app.window.export;

import org.jspecify.annotations.NullMarked;
