/** Stores which code allocated: each stack once, and samples that refer to them. Start with Code. OwnCode tells the user's frames from those of libraries. */
@NullMarked
package dev.pauseline.model.code;

import org.jspecify.annotations.NullMarked;
