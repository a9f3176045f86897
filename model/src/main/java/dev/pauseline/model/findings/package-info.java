/** Internal: what is wrong with a run, and what to try. {@link Findings#of} applies every {@link Rule}. */
@NullMarked
package dev.pauseline.model.findings;

import org.jspecify.annotations.NullMarked;
