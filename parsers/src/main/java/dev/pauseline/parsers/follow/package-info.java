/** Keeps a timeline up with a log that is still being written. Start with FollowedLog. */
@NullMarked
package dev.pauseline.parsers.follow;

import org.jspecify.annotations.NullMarked;
