/** Suggests flags that the run's JVM accepts. Start with Advice. */
@NullMarked
package dev.pauseline.model.findings.advice;

import org.jspecify.annotations.NullMarked;
