/**
 * Defines what is said of a run, once for the terminal, the HTML page and the window. Statistics go in, and figures and
 * tables of text come out. Start with KeyFigure and RunTable.
 */
@NullMarked
package dev.pauseline.app.report;

import org.jspecify.annotations.NullMarked;
