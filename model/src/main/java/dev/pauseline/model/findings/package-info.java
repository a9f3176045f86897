/**
 * The engine that judges a run. Statistics and a list of rules go in, and findings come out. Start with Rule, then
 * Findings.
 */
@NullMarked
package dev.pauseline.model.findings;

import org.jspecify.annotations.NullMarked;
