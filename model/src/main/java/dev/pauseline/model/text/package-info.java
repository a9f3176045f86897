/** Gives figures their units, and masks secrets, for whatever is shown or stored. Start with Units. */
@NullMarked
package dev.pauseline.model.text;

import org.jspecify.annotations.NullMarked;
