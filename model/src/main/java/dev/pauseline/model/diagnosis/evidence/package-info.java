/**
 * Measures a range of a run, and judges nothing. Each figure is measured once, so that the rules, the sizing and the
 * remedies cannot disagree about it. Start with Evidence.
 */
@NullMarked
package dev.pauseline.model.diagnosis.evidence;

import org.jspecify.annotations.NullMarked;
