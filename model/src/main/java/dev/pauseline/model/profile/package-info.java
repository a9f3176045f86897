/** Adds up a run's stack samples over a range: by site, as a tree, and as leak suspects. Start with Profile. */
@NullMarked
package dev.pauseline.model.profile;

import org.jspecify.annotations.NullMarked;
