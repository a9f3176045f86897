package dev.pauseline.model.profile;

import dev.pauseline.model.code.CodeLine;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;

/**
 * A method's part in a profile.
 *
 * @param line the busiest line that answers for it, by {@link Attribution}
 * @param frame the busiest frame at which the samples were taken. It is that line's, unless a library did the work
 * @param count of samples
 * @param percent of the profile's bytes, or of its samples if they have no bytes
 * @param origin the busiest at that line
 */
public record Site(CodeLine line, Frame frame, double bytes, long count, double percent, Origin origin) {
    /** The method of its line. */
    public String method() {
        return line.frame().method();
    }
}
