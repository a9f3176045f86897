/**
 * Keeps each tab supplied with the runs of its source. Files or a live source come in; timelines go out to
 * the pane of a run. Read {@link SourceTab} first, then {@link FileTab}.
 */
@NullMarked
package dev.pauseline.app.window.tabs;

import org.jspecify.annotations.NullMarked;
