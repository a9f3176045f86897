/** Where a heap dump meets a run: dumps and timelines come in, and timelines with marks go out. Start with DumpPlaces. */
@NullMarked
package dev.pauseline.model.dumps;

import org.jspecify.annotations.NullMarked;
