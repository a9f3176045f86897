/** Internal: what the window remembers between launches. */
@NullMarked
package dev.pauseline.app.window.settings;

import org.jspecify.annotations.NullMarked;
