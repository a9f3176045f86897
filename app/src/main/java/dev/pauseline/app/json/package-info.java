/**
 * Writes results as JSON. The statistics of a run, or a comparison, come in; text goes out whose field names
 * are public, so they never change. Read {@link SummaryJson} first.
 */
@NullMarked
package dev.pauseline.app.json;

import org.jspecify.annotations.NullMarked;
