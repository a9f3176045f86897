package dev.pauseline.app.investigation;

import java.util.List;

/**
 * What a user has open, how they look at it, and what they have noted. See docs/investigations.md.
 *
 * @param current the place of the tab on show
 */
public record Investigation(List<SavedTab> tabs, int current) {
    public static final Investigation EMPTY = new Investigation(List.of(), 0);
}
