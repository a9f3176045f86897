/**
 * Supplies the small controls that the views share. Text or rows come in; styled JavaFX nodes go out. Read
 * {@link Controls} first.
 */
@NullMarked
package dev.pauseline.app.window.controls;

import org.jspecify.annotations.NullMarked;
