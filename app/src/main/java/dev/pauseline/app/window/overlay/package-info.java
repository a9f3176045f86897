/** Loads the overlays of a tab, asks what their files leave open, and changes or removes them. Start with Overlays. */
@NullMarked
package dev.pauseline.app.window.overlay;

import org.jspecify.annotations.NullMarked;
