/**
 * Turns the open tabs into an investigation, and an investigation into open tabs. Read {@link Workspace} first.
 */
@NullMarked
package dev.pauseline.app.window.investigation;

import org.jspecify.annotations.NullMarked;
