/** Internal: one enum for each series of samples that a timeline can hold, naming its columns. */
@NullMarked
package dev.pauseline.model.series;

import org.jspecify.annotations.NullMarked;
