package dev.pauseline.app.window.statistics;

import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.report.RunTable;
import dev.pauseline.app.window.chart.LaneCard;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;

/** A list of the charts and tables that this run has data for, beside the chosen one. */
public final class StatisticsPane extends BorderPane {
    private final RunView view;
    private final Function<Lane, List<MenuItem>> laneMenu;
    private final List<Lane> charts = Stream.of("histogram", "percentiles", "mmu")
            .flatMap(id -> Lanes.byId(id).stream())
            .toList();
    private final Map<Lane, Node> cards = new HashMap<>();
    private final Map<RunTable, StatisticsTable> tables = new EnumMap<>(RunTable.class);
    private final ListView<String> titles = new ListView<>();
    private List<Object> shown = List.of();

    public StatisticsPane(RunView view, Function<Lane, List<MenuItem>> laneMenu) {
        this.view = view;
        this.laneMenu = laneMenu;

        titles.setId("statistics");
        titles.setAccessibleText("Statistics of the visible range");
        Controls.styled(titles, Tweaks.EDGE_TO_EDGE, "statistics-titles");
        titles.setFixedCellSize(22);
        titles.getSelectionModel().selectedItemProperty().addListener((observed, before, after) -> showChosen());
        setLeft(titles);
        setCenter(Controls.label("This run has no pauses to sum up.", "muted"));
    }

    @Override
    public void requestFocus() {
        titles.requestFocus();
    }

    /** Catches up with the run and the visible range. */
    public void refresh() {
        Timeline timeline = view.timeline();
        List<String> offered = new ArrayList<>();
        Stream.of(RunTable.values())
                .filter(table -> table.hasData(timeline))
                .forEach(table -> offered.add(table.title()));
        offered.addAll(
                0,
                charts.stream()
                        .filter(lane -> lane.appliesTo(timeline) && lane.hasData(timeline))
                        .map(Lane::title)
                        .toList());
        if (!offered.equals(titles.getItems())) {
            String chosen = titles.getSelectionModel().getSelectedItem();
            titles.getItems().setAll(offered);
            titles.getSelectionModel().select(Math.max(0, offered.indexOf(chosen)));
        }
        showChosen();
    }

    private void showChosen() {
        String title = titles.getSelectionModel().getSelectedItem();
        if (title == null || shown.equals(List.of(title, view.timeline(), view.range()))) {
            return;
        }
        shown = List.of(title, view.timeline(), view.range());
        for (Lane lane : charts) {
            if (lane.title().equals(title)) {
                setCenter(cards.computeIfAbsent(lane, this::newCard));
            }
        }
        for (RunTable table : RunTable.values()) {
            if (table.title().equals(title)) {
                setCenter(tables.computeIfAbsent(table, first -> new StatisticsTable(view, first))
                        .refreshed());
            }
        }
    }

    private Node newCard(Lane lane) {
        LaneCard card = new LaneCard(view, lane);
        card.setMenu(() -> laneMenu.apply(lane));
        return card;
    }
}
