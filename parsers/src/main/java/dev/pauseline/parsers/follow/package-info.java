/** Internal: follows a growing log file across rotation and truncation. */
@NullMarked
package dev.pauseline.parsers.follow;

import org.jspecify.annotations.NullMarked;
