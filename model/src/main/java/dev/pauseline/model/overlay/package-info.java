/**
 * Holds the user's own timed values, such as request latency, to be laid over a run. It knows nothing of the run:
 * Spikes, in the statistics, puts the two together. Start with Overlay.
 */
@NullMarked
package dev.pauseline.model.overlay;

import org.jspecify.annotations.NullMarked;
