/**
 * Turns what the rules suggest into remedies: flags that the run's JVM accepts, sizes that agree with the sizing, and the
 * line of code where it is known. Start with RemedyPlanner, then Advice.
 */
@NullMarked
package dev.pauseline.model.diagnosis.remedies;

import org.jspecify.annotations.NullMarked;
