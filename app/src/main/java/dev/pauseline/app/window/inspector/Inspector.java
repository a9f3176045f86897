package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.format.EventText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.RawLines;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.app.window.export.Exports;
import dev.pauseline.model.Event;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Everything about the selected event. With none selected, it suggests where to look. */
public final class Inspector extends VBox {
    private final RunView view;
    private final Label title = Controls.growing(Controls.paragraph("", "strong"));
    private final HBox heading;
    private final VBox body = new VBox();
    private final RawLines lines = new RawLines();
    private final Node linesSection;
    private final Suggestions suggestions;
    private final RegionMap regionMap;
    private final NoteList notes;
    private final EventStory story;

    public Inspector(RunView view, RunFindings findings, Drawer drawer, Exports exports) {
        this.view = view;
        setId("inspector");
        getStyleClass().add("inspector");
        setMinWidth(280);
        heading = heading();
        getChildren().addAll(heading, Controls.growing(Controls.scrolling(body)));
        suggestions = new Suggestions(view, findings, drawer);
        regionMap = new RegionMap(view, exports);
        notes = new NoteList(view);
        story = new EventStory(view, findings);
        body.setMinWidth(0);

        lines.setPrefRowCount(12);
        linesSection = new Section("Log lines", lines.location(), lines)
                .withTools(
                        Controls.iconButton(
                                "Show the lines at full width", Feather.MAXIMIZE, () -> drawer.show(Drawer.Page.LINES)),
                        lines.copyButton());
        Controls.watch(this::rebuild, view.selectionProperty(), view.timeModeProperty());
    }

    private void rebuild() {
        Optional<Event> selected = view.selectionProperty().get();
        Controls.setShown(heading, selected.isPresent());
        List<Node> sections = body.getChildren();
        sections.clear();
        if (selected.isEmpty()) {
            sections.addAll(List.of(notes, suggestions));
            return;
        }
        Event event = selected.get();
        title.setText(EventText.title(event));
        title.setGraphic(Controls.swatch(Colors.of(event.type())));
        MemorySections memory = new MemorySections(view.timeline(), event);
        Workers workers = new Workers(view.timeline(), event);
        sections.addAll(List.of(summary(event), notes, story));
        phases(event).ifPresent(sections::add);
        workers.section().ifPresent(sections::add);
        memory.heap().ifPresent(sections::add);
        event.cpu().map(Inspector::cpu).ifPresent(sections::add);
        CycleSteps.section(view, event).ifPresent(sections::add);
        regionMap.section().ifPresent(sections::add);
        sections.addAll(memory.rememberedSets());
        memory.tenuring().ifPresent(sections::add);
        memory.evacuationPlan().ifPresent(sections::add);
        if (event.lines().isPresent() && view.timeline().source().text().isPresent()) {
            lines.show(view.timeline(), selected);
            sections.add(linesSection);
        }
    }

    /** Built once, so that the keyboard stays on a button while it steps through the pauses. */
    private HBox heading() {
        title.setId("inspector-title");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox row = Controls.row(
                title,
                Controls.iconButton("Previous pause", Feather.CHEVRON_LEFT, () -> view.step(-1)),
                Controls.iconButton("Next pause", Feather.CHEVRON_RIGHT, () -> view.step(1)),
                Controls.iconButton("Select nothing", Feather.X, view::clearSelection));
        row.setMinHeight(USE_PREF_SIZE);
        return Controls.styled(row, "inspector-heading");
    }

    private Node summary(Event event) {
        Label duration = Controls.whole(Controls.label(Units.duration(event.durationSeconds()), "big-figure"));
        duration.setId("inspector-duration");
        VBox summary = Controls.styled(
                new VBox(Controls.row(duration, Controls.spacer(), Controls.label(when(event), "caption"))), "section");
        int row = view.timeline().pauses().rowOf(event.id());
        if (row >= 0) {
            PausePicture.of(view.timeline(), row).ifPresent(summary.getChildren()::add);
        }
        return summary;
    }

    private String when(Event event) {
        TimeFormat format = view.timeFormat();
        String time = format.formatInFull(event.start());
        return format.mode() == TimeFormat.Mode.UPTIME
                ? (format.axis().isTimed() ? format.title() : "Pause") + " " + time
                : time;
    }

    private Optional<Node> phases(Event event) {
        if (event.phases().isEmpty()) {
            return Optional.empty();
        }
        PhaseTree tree = new PhaseTree(event, PhaseColors.of(view.timeline()), phase -> {
            if (event.kind().isPause()) {
                view.drillInto(phase.name());
            }
        });
        return Optional.of(new Section("All phases", tree).copying("Phases", tree.text()));
    }

    private static Node cpu(Event.CpuTimes times) {
        Grid grid = new Grid("User", "System", "Real");
        grid.row(
                "All GC threads",
                Units.duration(times.userSeconds()),
                Units.duration(times.systemSeconds()),
                Units.duration(times.realSeconds()));
        return Section.of("CPU time", grid);
    }
}
