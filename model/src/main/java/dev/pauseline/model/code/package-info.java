/** Stores which code allocated: each stack once, and samples that refer to them. Start with Code. */
@NullMarked
package dev.pauseline.model.code;

import org.jspecify.annotations.NullMarked;
