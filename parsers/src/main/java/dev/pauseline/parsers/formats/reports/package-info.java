/**
 * Reads what HotSpot reports of its whole process: fatal error logs, and the answers of jcmd's VM.native_memory and
 * VM.info. They share their sections. Only figures, flags and frames come out, since the text holds the environment.
 * Start with {@link dev.pauseline.parsers.formats.reports.MemoryFigures}.
 */
@NullMarked
package dev.pauseline.parsers.formats.reports;

import org.jspecify.annotations.NullMarked;
