/**
 * What the user wrote about a run, as charts, reports and investigations all take it. Read {@link Note}.
 */
@NullMarked
package dev.pauseline.app.notes;

import org.jspecify.annotations.NullMarked;
