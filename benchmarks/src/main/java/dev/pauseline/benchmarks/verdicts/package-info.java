/** Plants troubles in real JVMs, and counts how often the verdict is right and its remedy cures. Start with VerdictTrials. */
@NullMarked
package dev.pauseline.benchmarks.verdicts;

import org.jspecify.annotations.NullMarked;
