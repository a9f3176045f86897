package dev.pauseline.model.profile;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;

/**
 * A method's part in a profile.
 *
 * @param frame the method, at its busiest line
 * @param count of samples
 * @param percent of the profile's bytes, or of its samples if they have no bytes
 * @param origin the busiest at that line
 */
public record Site(Frame frame, double bytes, long count, double percent, Origin origin) {}
