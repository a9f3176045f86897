/**
 * Watches live tabs while nobody looks. A live source comes in; desktop notifications, a banner and the list of what
 * was caught go out. Read {@link Watching} first, then {@link Watcher}.
 */
@NullMarked
package dev.pauseline.app.window.watch;

import org.jspecify.annotations.NullMarked;
