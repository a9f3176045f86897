/**
 * Frames everything that the user sees in one window. Paths or a JVM to attach to come in from the command
 * line; each becomes a tab. Read {@link WindowLauncher} first, then {@link MainWindow}.
 */
@NullMarked
package dev.pauseline.app.window;

import org.jspecify.annotations.NullMarked;
