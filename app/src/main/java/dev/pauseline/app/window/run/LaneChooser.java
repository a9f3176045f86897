package dev.pauseline.app.window.run;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Offers the lanes that this run can have, in groups. The choice is remembered for the collector. */
final class LaneChooser extends ScrollPane {
    private static final PseudoClass WITHOUT_DATA = PseudoClass.getPseudoClass("without-data");

    private final RunView view;
    private final Settings settings;
    private final VBox list = new VBox();
    private final Map<Lane, CheckBox> boxes = new LinkedHashMap<>();
    private List<Lane> offered = List.of();
    private Optional<Collector> collector = Optional.empty();

    LaneChooser(RunView view, Settings settings) {
        this.view = view;
        this.settings = settings;
        getStyleClass().add("lane-chooser");
        setContent(list);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Controls.watch(this::restore, view.timelineProperty());
        // A lane can also be hidden from its own menu. One that a finding brings up is not a lasting choice.
        view.lanesProperty().addListener((observed, before, after) -> {
            if (view.hasChosenLanes()
                    && before.containsAll(after)
                    && !lasting(before).equals(lasting(after))) {
                remember(after);
            }
        });
        Controls.watch(this::refresh, view.timelineProperty(), view.lanesProperty());
    }

    /** The first snapshot of a growing run may not tell the collector yet. */
    private void restore() {
        Timeline timeline = view.timeline();
        if (collector.isEmpty() && timeline.jvm().collector().isPresent()) {
            collector = timeline.jvm().collector();
            List<String> ids = settings.lanes(collector.get());
            List<Lane> chosen = linkedLanes().stream()
                    .filter(lane -> ids.contains(lane.id()) || lane.group() == LaneGroup.OVERLAYS)
                    .toList();
            if (!lasting(chosen).isEmpty()) {
                view.setLanes(chosen);
            }
        }
    }

    private List<Lane> linkedLanes() {
        return Lanes.offeredFor(view.timeline()).stream().filter(Lane::isLinked).toList();
    }

    private void refresh() {
        if (!linkedLanes().equals(offered)) {
            offered = linkedLanes();
            rebuild();
        }
        boxes.forEach((lane, box) -> {
            boolean hasData = lane.hasData(view.timeline());
            box.setSelected(view.lanesProperty().get().contains(lane));
            box.pseudoClassStateChanged(WITHOUT_DATA, !hasData);
            box.setAccessibleHelp(lane.description()
                    + (hasData ? "" : "\nThis source has no data for it. Tick it to see what would supply it."));
            box.getTooltip().setText(box.getAccessibleHelp());
        });
    }

    private void rebuild() {
        boxes.clear();
        list.getChildren().clear();
        for (LaneGroup group : LaneGroup.values()) {
            List<Lane> lanes =
                    offered.stream().filter(lane -> lane.group() == group).toList();
            if (!lanes.isEmpty()) {
                list.getChildren().add(Controls.label(group.label(), "section-title"));
                lanes.forEach(this::addBox);
            }
        }
        list.getChildren().add(Controls.link("Back to the usual lanes", () -> {
            view.setLanes(view.defaultLanes());
            remember(List.of());
        }));
    }

    private void addBox(Lane lane) {
        CheckBox box = new CheckBox(lane.title());
        box.setMnemonicParsing(false);
        box.setId("choose-" + lane.id());
        box.setTooltip(Controls.tooltip(""));
        box.setOnAction(event -> {
            if (box.isSelected()) {
                view.bringUp(lane.id());
                remember(view.lanesProperty().get());
            } else {
                view.setShown(lane, false);
            }
        });
        boxes.put(lane, box);
        list.getChildren().add(box);
    }

    private void remember(List<Lane> lanes) {
        collector.ifPresent(known -> settings.setLanes(known, lasting(lanes)));
    }

    /** The lanes of overlays come and go with their files. */
    private static List<String> lasting(List<Lane> lanes) {
        return lanes.stream()
                .filter(lane -> lane.group() != LaneGroup.OVERLAYS)
                .map(Lane::id)
                .toList();
    }
}
