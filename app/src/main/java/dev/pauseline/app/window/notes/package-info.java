/**
 * Lets the user write, find and change the notes of a run's view. Read {@link NoteDialog} first.
 */
@NullMarked
package dev.pauseline.app.window.notes;

import org.jspecify.annotations.NullMarked;
