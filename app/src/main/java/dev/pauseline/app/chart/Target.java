package dev.pauseline.app.chart;

import java.util.function.Supplier;

/**
 * Something in a lane that the pointer can rest on or click.
 *
 * @param y the top of its mark
 * @param eventId the event that a click selects, or -1
 */
public record Target(double from, double to, double y, long eventId, Supplier<Tip> tip) {}
