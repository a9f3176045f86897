package dev.pauseline.app.investigation;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a user has open, how they look at it, and what they have noted. See docs/investigations.md.
 *
 * @param current the place of the tab on show
 */
public record Investigation(List<SavedTab> tabs, int current) {
    public static final Investigation EMPTY = new Investigation(List.of(), 0);

    public Investigation withTabs(UnaryOperator<SavedTab> change) {
        return new Investigation(tabs.stream().map(change).toList(), current);
    }
}
