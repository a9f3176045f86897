/**
 * Remembers the user's choices between launches. The settings file comes in; each change goes back out to it.
 * Read {@link Settings} first.
 */
@NullMarked
package dev.pauseline.app.window.settings;

import org.jspecify.annotations.NullMarked;
