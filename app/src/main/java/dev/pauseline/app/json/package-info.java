/** Internal: summaries and comparisons as JSON. The field names are public, and never change. */
@NullMarked
package dev.pauseline.app.json;

import org.jspecify.annotations.NullMarked;
