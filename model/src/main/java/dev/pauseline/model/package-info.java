/** The immutable timeline of one run, which is also the public API. Start with Timeline. */
@NullMarked
package dev.pauseline.model;

import org.jspecify.annotations.NullMarked;
