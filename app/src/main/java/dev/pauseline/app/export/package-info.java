/** Writes a run to a file for a ticket: a picture, a page or a table. Start with ChartImage or HtmlReport. */
@NullMarked
package dev.pauseline.app.export;

import org.jspecify.annotations.NullMarked;
