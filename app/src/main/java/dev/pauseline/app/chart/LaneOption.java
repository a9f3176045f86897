package dev.pauseline.app.chart;

import java.util.List;

/** A switch on a lane, such as linear or logarithmic. */
public record LaneOption(String name, List<String> choices) {
    public static LaneOption of(String name, String... choices) {
        return new LaneOption(name, List.of(choices));
    }
}
