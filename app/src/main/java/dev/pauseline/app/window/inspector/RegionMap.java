package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.window.chart.LaneCard;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.export.Exports;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The map of the heap's regions at the selected event. One card serves every selection. */
final class RegionMap {
    private static final double HEIGHT = 260;

    private final RunView view;
    private final Exports exports;
    private @Nullable LaneCard card;

    RegionMap(RunView view, Exports exports) {
        this.view = view;
        this.exports = exports;
    }

    Optional<Node> section() {
        return Lanes.byId("region-map")
                .filter(lane -> lane.hasData(view.timeline()))
                .map(this::card);
    }

    private Node card(Lane lane) {
        if (card == null) {
            card = new LaneCard(view, lane);
            card.setMenu(() -> exports.laneMenu(lane));
            card.setPrefHeight(HEIGHT);
        }
        return card;
    }
}
