/** Internal: chunked primitive columns that can be read while they grow. */
@NullMarked
package dev.pauseline.model.store;

import org.jspecify.annotations.NullMarked;
