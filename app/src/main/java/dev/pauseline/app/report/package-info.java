/** Defines what is said of a run, once for the terminal, the HTML page and the window. Start with RunDigest. */
@NullMarked
package dev.pauseline.app.report;

import org.jspecify.annotations.NullMarked;
