/**
 * Plants troubles and changes in real JVMs, and counts how often the verdict on a run or on a pair is right. Start with
 * VerdictTrials or ComparisonTrials.
 */
@NullMarked
package dev.pauseline.benchmarks.verdicts;

import org.jspecify.annotations.NullMarked;
