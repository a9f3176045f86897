/** Describes where a timeline came from: its format, its clock, its raw lines and how reading went. Start with TimeAxis. */
@NullMarked
package dev.pauseline.model.source;

import org.jspecify.annotations.NullMarked;
