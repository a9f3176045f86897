/**
 * Undoes what a search tool, grep, cat or a mail program did to the order and the ends of a log's lines. A file goes in,
 * and mended copies come out. Start with Repairs.
 */
@NullMarked
package dev.pauseline.parsers.repair;

import org.jspecify.annotations.NullMarked;
