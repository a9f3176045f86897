/** Keeps numbers in columns. It knows nothing of garbage collection. Start with Table. */
@NullMarked
package dev.pauseline.model.store;

import org.jspecify.annotations.NullMarked;
