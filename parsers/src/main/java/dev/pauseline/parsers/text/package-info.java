/** Internal: what the readers of line-based logs have in common. */
@NullMarked
package dev.pauseline.parsers.text;

import org.jspecify.annotations.NullMarked;
