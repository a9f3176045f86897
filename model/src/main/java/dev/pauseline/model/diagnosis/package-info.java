/**
 * Says what an expert would of a run. Its findings go in, and incidents and a heap size come out. Start with Diagnosis,
 * then Chains.
 */
@NullMarked
package dev.pauseline.model.diagnosis;

import org.jspecify.annotations.NullMarked;
