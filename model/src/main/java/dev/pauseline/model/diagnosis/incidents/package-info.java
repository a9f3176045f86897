/** Ties findings together as causes and effects, and tells each group as a story. Start with Chains, then Incidents. */
@NullMarked
package dev.pauseline.model.diagnosis.incidents;

import org.jspecify.annotations.NullMarked;
