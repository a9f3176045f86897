/** Internal: the part of a run that is summed up, and the words and tables that the terminal and the report share. */
@NullMarked
package dev.pauseline.app.summary;

import org.jspecify.annotations.NullMarked;
