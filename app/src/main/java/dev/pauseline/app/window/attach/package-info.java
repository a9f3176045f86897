/**
 * Lets the user attach to a running JVM. A chosen target comes in; a live source goes out, for a tab to show.
 * Read {@link Attacher} first.
 */
@NullMarked
package dev.pauseline.app.window.attach;

import org.jspecify.annotations.NullMarked;
