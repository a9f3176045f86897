/**
 * Keeps slow work off the FX thread. Work comes in; its outcome goes out on the FX thread. Read {@link
 * Background} first. {@link Latest} serves a view that asks faster than answers come.
 */
@NullMarked
package dev.pauseline.app.window.background;

import org.jspecify.annotations.NullMarked;
