package dev.pauseline.app.window.fleet;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.function.Consumer;

/** What an overview asks of its tab. */
public interface FleetActions {
    /** Shows a run, and then lets its view be moved. */
    void open(Timeline run, Consumer<RunView> moveTo);

    /** Of two, the first is the base. */
    void compare(List<Timeline> runs);
}
