package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The concurrent cycle that an event belongs to, with its pauses and phases as links. They share a GC id. */
final class CycleSteps {
    private static final int MOST_STEPS = 40;

    /** A cycle's first and last lines can be stamped a moment apart from its pauses. */
    private static final double SLACK_SECONDS = 0.005;

    private CycleSteps() {}

    static Optional<Node> section(RunView view, Event event) {
        Timeline timeline = view.timeline();
        return withIdOf(event, timeline.concurrent())
                .filter(CycleSteps::isCycle)
                .max(Comparator.comparingDouble(Event::durationSeconds))
                .map(cycle -> new Section(
                        "The whole cycle",
                        Stream.concat(Stream.of(cycle), steps(timeline, cycle))
                                .map(step -> row(view, step, step.id() == event.id()))
                                .toArray(Node[]::new)));
    }

    private static boolean isCycle(Event event) {
        return event.kind() == EventKind.CYCLE || event.kind() == EventKind.YOUNG_CYCLE;
    }

    private static Stream<Event> steps(Timeline timeline, Event cycle) {
        return Stream.concat(withIdOf(cycle, timeline.pauses()), withIdOf(cycle, timeline.concurrent()))
                .filter(step -> step.id() != cycle.id())
                .sorted(Comparator.comparingDouble(Event::start))
                .limit(MOST_STEPS);
    }

    private static Stream<Event> withIdOf(Event event, Events events) {
        if (event.gcId().isEmpty()) {
            return Stream.empty();
        }
        double gcId = (double) event.gcId().getAsLong();
        Rows near = events.overlapping(
                new TimeRange(event.start() - SLACK_SECONDS, event.start() + event.durationSeconds() + SLACK_SECONDS));
        return IntStream.range(near.from(), near.to())
                .filter(row -> events.gcId(row) == gcId)
                .mapToObj(events::get);
    }

    private static Node row(RunView view, Event step, boolean selected) {
        String name = step.type().name();
        return Controls.row(
                Controls.swatch(Colors.of(step.type())),
                selected ? Controls.label(name, "strong") : Controls.link(name, () -> view.select(step.id())),
                Controls.spacer(),
                Controls.whole(Controls.label(Units.duration(step.durationSeconds()))));
    }
}
