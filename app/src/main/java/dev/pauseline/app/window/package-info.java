/** Internal: the window's frame, with its menus, start screen and tabs. */
@NullMarked
package dev.pauseline.app.window;

import org.jspecify.annotations.NullMarked;
