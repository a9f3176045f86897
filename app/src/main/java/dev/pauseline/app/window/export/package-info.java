/** Internal: the window's dialogs and menus for exports. */
@NullMarked
package dev.pauseline.app.window.export;

import org.jspecify.annotations.NullMarked;
