package dev.pauseline.app.window.controls;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A row of joined buttons of which exactly one is chosen. */
public final class Choices<T> extends SegmentedButton {
    private final ObjectProperty<T> chosen;
    private final Function<T, String> label;
    private List<T> offered = List.of();

    public Choices(List<T> values, Function<T, String> label, ObjectProperty<T> chosen) {
        this.chosen = chosen;
        this.label = label;
        setMinWidth(USE_PREF_SIZE);
        setFocusTraversable(false);
        offer(values);
        chosen.addListener((observed, before, after) -> markChosen());
    }

    public void offer(List<T> values) {
        if (!values.equals(offered)) {
            offered = values;
            getButtons().setAll(values.stream().map(this::button).toList());
            markChosen();
        }
    }

    private ToggleButton button(T value) {
        ToggleButton button = new ToggleButton(label.apply(value)) {
            @Override
            public void fire() {
                // A second click on the chosen button would leave none chosen.
                if (!isSelected()) {
                    super.fire();
                }
            }
        };
        button.selectedProperty().addListener((observed, before, selected) -> {
            if (selected) {
                chosen.set(value);
            }
        });
        return button;
    }

    private void markChosen() {
        for (int i = 0; i < offered.size(); i++) {
            getButtons().get(i).setSelected(offered.get(i).equals(chosen.get()));
        }
    }
}
