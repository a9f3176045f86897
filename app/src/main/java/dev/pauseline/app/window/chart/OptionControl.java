package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.window.controls.Controls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Switches one option of a lane: two choices side by side, more in a menu. */
final class OptionControl extends HBox {
    private final RunView view;
    private final Lane lane;
    private final LaneOption option;
    private final Map<String, ToggleButton> toggles = new LinkedHashMap<>();
    private final MenuButton menu = new MenuButton();

    OptionControl(RunView view, Lane lane, LaneOption option) {
        this.view = view;
        this.lane = lane;
        this.option = option;
        if (option.choices().size() <= 2 && option.headings().isEmpty()) {
            option.choices().forEach(choice -> toggles.put(choice, toggle(choice)));
            getChildren().addAll(toggles.values());
        } else {
            menu.getStyleClass().add("lane-menu");
            menu.setMnemonicParsing(false);
            menu.setAccessibleText(lane.title() + ": " + option.name());
            option.choices().stream()
                    .collect(Collectors.groupingBy(
                            choice -> option.headings().getOrDefault(choice, choice),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((heading, choices) -> menu.getItems().add(group(heading, choices)));
            getChildren().add(menu);
        }
    }

    void refresh() {
        String chosen = view.settingsProperty().get().choice(lane, option);
        menu.setText(chosen);
        toggles.forEach((choice, toggle) -> toggle.setSelected(choice.equals(chosen)));
    }

    private ToggleButton toggle(String choice) {
        ToggleButton toggle = new ToggleButton(choice);
        toggle.getStyleClass().setAll("lane-button");
        toggle.setAccessibleText(lane.title() + ": " + choice);
        toggle.setOnAction(event -> choose(choice));
        return toggle;
    }

    private MenuItem group(String heading, List<String> choices) {
        if (choices.size() == 1) {
            return item(choices.get(0));
        }
        Menu group = new Menu(heading, null, choices.stream().map(this::item).toArray(MenuItem[]::new));
        group.setMnemonicParsing(false);
        return group;
    }

    private MenuItem item(String choice) {
        return Controls.menuItem(choice, () -> choose(choice));
    }

    private void choose(String choice) {
        view.settingsProperty().set(view.settingsProperty().get().choose(lane, option.name(), choice));
        refresh();
    }
}
