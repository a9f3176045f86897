/**
 * Makes timelines. A reader's drafts of events and samples go in, or other timelines. Start with TimelineBuilder, then
 * Concatenation.
 */
@NullMarked
package dev.pauseline.model.build;

import org.jspecify.annotations.NullMarked;
