/** Names the phases of pauses, and what each measures. Start with PhaseType. */
@NullMarked
package dev.pauseline.model.phases;

import org.jspecify.annotations.NullMarked;
