package dev.pauseline.app.window.inspector;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.stats.PhaseGrowth;
import dev.pauseline.model.stats.Straggler;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** What the selected event did, why, and what to do. A block that has nothing to say is left out. */
final class EventStory extends VBox {
    private final RunView view;
    private final RunFindings findings;

    EventStory(RunView view, RunFindings findings) {
        this.view = view;
        this.findings = findings;
        Controls.watch(
                () -> view.selectionProperty().get().ifPresent(this::show),
                view.selectionProperty(),
                view.diagnosisProperty());
    }

    private void show(Event event) {
        Timeline timeline = view.timeline();
        int row = timeline.pauses().rowOf(event.id());
        List<Node> why = new ArrayList<>();
        List<Node> toDo = new ArrayList<>();
        if (row >= 0) {
            Optional<Straggler> straggler = Straggler.behind(timeline, row);
            straggler
                    .map(Straggler::sentence)
                    .or(() -> PhaseGrowth.of(timeline, row).map(PhaseGrowth::sentence))
                    .ifPresent(sentence -> why.add(Controls.paragraph(sentence)));
            incidentOf(event, row).ifPresent(incident -> {
                why.add(link(incident));
                toDo.addAll(Remedies.of(incident.remedies().stream().limit(1).toList()));
            });
            straggler
                    .filter(known -> known.worker().isEmpty())
                    .flatMap(known -> Workers.flags(timeline))
                    .ifPresent(flags -> toDo.add(Remedies.of("To learn which worker it was, log with", flags)));
        }
        if (!event.type().cause().isEmpty()) {
            why.add(0, Controls.paragraph("Set off by: " + event.type().cause()));
        }
        getChildren().setAll(Section.blocks(happened(event), why, toDo));
    }

    private List<Node> happened(Event event) {
        List<Node> nodes = new ArrayList<>();
        int row = view.timeline().heapRow(event.id());
        Heap heap = view.timeline().heap();
        if (row >= 0 && heap.usedBefore(row) >= 0 && heap.usedAtEnd(row) >= 0) {
            String before = Units.bytes(heap.usedBefore(row));
            String after = Units.bytes(heap.usedAtEnd(row));
            nodes.add(Controls.paragraph("The heap "
                    + (before.equals(after) ? "stayed at " : "went from " + before + " to ") + after + "."));
        }
        if (!event.kind().isPause()) {
            nodes.add(Controls.paragraph("The application kept running."));
        }
        if (!event.type().flags().isEmpty()) {
            FlowPane badges = new FlowPane(4, 4);
            event.type().flags().stream()
                    .sorted()
                    .forEach(flag -> badges.getChildren().add(Controls.label(flag.label(), "badge", severity(flag))));
            nodes.add(badges);
        }
        return nodes;
    }

    private static String severity(EventFlag flag) {
        return switch (flag) {
            case EVACUATION_FAILURE, PROMOTION_FAILURE, CONCURRENT_MODE_FAILURE -> "danger";
            default -> "neutral";
        };
    }

    private Optional<Incident> incidentOf(Event pause, int row) {
        return findings.diagnosis().stream()
                .flatMap(diagnosis -> diagnosis.incidents().stream())
                .filter(incident -> incident.findings().stream()
                        .filter(Finding::isHarmful)
                        .map(Finding::episode)
                        .anyMatch(episode -> episode.involves().test(row)
                                && episode.stretches().stream().anyMatch(stretch -> stretch.contains(pause.start()))))
                .findFirst();
    }

    private Node link(Incident incident) {
        Hyperlink link = Controls.link(Wording.capitalised(incident.cause().gist()), () -> findings.goTo(incident));
        link.setId("part-of");
        link.setGraphic(Severities.icon(incident.severity()));
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        return Controls.styled(new VBox(link), "suggestion");
    }
}
