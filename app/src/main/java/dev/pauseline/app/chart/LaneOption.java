package dev.pauseline.app.chart;

import java.util.List;
import java.util.Map;

/**
 * A switch on a lane, such as linear or logarithmic.
 *
 * @param headings for a long list, the heading that each choice stands under
 */
public record LaneOption(String name, List<String> choices, Map<String, String> headings) {
    /** A lane need only offer this: its {@link Drawing} follows the choice. */
    public static final LaneOption SCALE = of("Scale", "Linear", "Log");

    public LaneOption(String name, List<String> choices) {
        this(name, choices, Map.of());
    }

    public static LaneOption of(String name, String... choices) {
        return new LaneOption(name, List.of(choices));
    }
}
