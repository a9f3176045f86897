/**
 * Sets runs against each other. Ranges of runs come in; differences and a verdict go out. Start with Comparison for two
 * runs, and with Choice for more.
 */
@NullMarked
package dev.pauseline.model.compare;

import org.jspecify.annotations.NullMarked;
