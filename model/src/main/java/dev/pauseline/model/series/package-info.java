/** Names the columns of each series of samples, with one enum for each series. HeapField is the most used. */
@NullMarked
package dev.pauseline.model.series;

import org.jspecify.annotations.NullMarked;
