package dev.pauseline.app.chart;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The options that a user has chosen and the series they have hidden, keyed by "lane/name". */
public record LaneSettings(Map<String, String> choices, Set<String> hidden) {
    public static final LaneSettings DEFAULT = new LaneSettings(Map.of(), Set.of());

    public String choice(Lane lane, LaneOption option) {
        String chosen = choices.get(key(lane, option.name()));
        return chosen != null && option.choices().contains(chosen)
                ? chosen
                : option.choices().get(0);
    }

    public boolean hasChoice(Lane lane, String option) {
        return choices.containsKey(key(lane, option));
    }

    public LaneSettings choose(Lane lane, String option, String choice) {
        Map<String, String> changed = new HashMap<>(choices);
        changed.put(key(lane, option), choice);
        return new LaneSettings(Map.copyOf(changed), hidden);
    }

    public boolean shows(Lane lane, String series) {
        return !hidden.contains(key(lane, series));
    }

    public LaneSettings toggle(Lane lane, String series) {
        Set<String> changed = new HashSet<>(hidden);
        if (!changed.remove(key(lane, series))) {
            changed.add(key(lane, series));
        }
        return new LaneSettings(choices, Set.copyOf(changed));
    }

    private static String key(Lane lane, String name) {
        return lane.id() + "/" + name;
    }
}
