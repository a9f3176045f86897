/** Makes timelines. A reader's drafts of events and samples go in. Start with TimelineBuilder. */
@NullMarked
package dev.pauseline.model.build;

import org.jspecify.annotations.NullMarked;
