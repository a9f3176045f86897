/** Internal: what readers fill in to make a timeline. */
@NullMarked
package dev.pauseline.model.build;

import org.jspecify.annotations.NullMarked;
