package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Event;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The inspector's sections on what an event did to memory. Each is absent if the source has nothing for it. */
final class MemorySections {
    private static final int LONGEST_BAR = 130;

    private final Timeline timeline;
    private final Event event;

    MemorySections(Timeline timeline, Event event) {
        this.timeline = timeline;
        this.event = event;
    }

    Optional<Node> heap() {
        int row = timeline.heapRow(event.id());
        if (row < 0) {
            return Optional.empty();
        }
        Heap heap = timeline.heap();
        Grid grid = new Grid("Before", "", "After", "Capacity");
        transition(grid, Hue.INK, "Heap", heap.usedBefore(row), heap.usedAtEnd(row), heap.capacity(row));
        boolean fromRegions = false;
        for (Space space : Space.values()) {
            if (space != Space.YOUNG || Double.isNaN(heap.after(Space.EDEN, row))) {
                double after = heap.after(space, row);
                transition(
                        grid,
                        Colors.of(space),
                        space.label(),
                        heap.before(space, row),
                        after,
                        heap.capacity(space, row));
                fromRegions |= after >= 0
                        && Double.isNaN(reading(HeapField.of(space, HeapField.Figure.AFTER), row))
                        && reading(HeapField.of(space, HeapField.Figure.REGIONS_AFTER), row) >= 0;
            }
        }
        List<String> notes = new ArrayList<>();
        note(notes, "In use: ", reading(HeapField.USED_DURING, row));
        note(notes, "Found live: ", reading(HeapField.LIVE, row));
        note(notes, "Allocated meanwhile: ", reading(HeapField.ALLOCATED_DURING, row));
        if (fromRegions) {
            notes.add("The spaces are counted in whole regions.");
        }
        Controls.setShown(grid, grid.getRowCount() > 1);
        return Optional.of(Section.of(
                "Memory",
                grid,
                notes.stream().map(note -> Controls.paragraph(note, "caption")).toArray(Node[]::new)));
    }

    private double reading(HeapField field, int row) {
        return timeline.heap().readings().get(field, row);
    }

    private static void note(List<String> notes, String words, double bytes) {
        if (!Double.isNaN(bytes)) {
            notes.add(words + Units.bytes(bytes));
        }
    }

    private static void transition(Grid grid, Hue hue, String name, double before, double after, double capacity) {
        if (!Double.isNaN(before) || !Double.isNaN(after)) {
            grid.row(Controls.swatch(hue), name, Units.bytes(before), "→", Units.bytes(after), Units.bytes(capacity));
        }
    }

    List<Node> rememberedSets() {
        Samples<RemsetField> summaries = timeline.samples(RemsetField.class);
        return summaries.rowsOf(event).stream()
                .filter(row -> !summaries.label(row).equals(RemsetField.CUMULATIVE))
                .map(row -> rememberedSets(summaries, row))
                .toList();
    }

    private static Node rememberedSets(Samples<RemsetField> summaries, int row) {
        Grid grid = new Grid("Regions", "Size", "Cards", "Code\nroots");
        for (RemsetField.RegionType type : RemsetField.RegionType.values()) {
            double regions = summaries.get(RemsetField.of(type, RemsetField.Measure.REGIONS), row);
            if (!Double.isNaN(regions)) {
                grid.row(
                        type.label(),
                        Units.count(regions),
                        Units.bytes(summaries.get(RemsetField.of(type, RemsetField.Measure.BYTES), row)),
                        Units.count(summaries.get(RemsetField.of(type, RemsetField.Measure.OCCUPIED_CARDS), row)),
                        Units.count(summaries.get(RemsetField.of(type, RemsetField.Measure.CODE_ROOTS), row)));
            }
        }
        List<Node> notes = new ArrayList<>();
        double largest = summaries.get(RemsetField.LARGEST_REGION_BYTES, row);
        if (!Double.isNaN(largest)) {
            notes.add(Controls.paragraph(
                    "The largest is that of region " + Units.count(summaries.get(RemsetField.LARGEST_REGION_INDEX, row))
                            + ": " + Units.bytes(largest) + ".",
                    "caption"));
        }
        return Section.of("Remembered sets " + summaries.label(row) + " GC", grid, notes.toArray(Node[]::new));
    }

    Optional<Node> tenuring() {
        Samples<TenuringField> tables = timeline.samples(TenuringField.class);
        return tables.rowsOf(event).stream().reduce((earlier, later) -> later).map(row -> {
            Grid grid = new Grid();
            double most = IntStream.rangeClosed(1, TenuringField.OLDEST_AGE)
                    .mapToDouble(age -> tables.get(TenuringField.ofAge(age), row))
                    .filter(bytes -> bytes > 0)
                    .max()
                    .orElse(0);
            for (int age = 1; age <= TenuringField.OLDEST_AGE; age++) {
                double bytes = tables.get(TenuringField.ofAge(age), row);
                if (bytes > 0) {
                    grid.row(bar(bytes / most), "Age " + age, Units.bytes(bytes));
                }
            }
            figure(grid, "Threshold", Units.count(tables.get(TenuringField.THRESHOLD, row)));
            figure(grid, "Highest threshold allowed", Units.count(tables.get(TenuringField.MAX_THRESHOLD, row)));
            figure(grid, "Desired survivor size", Units.bytes(tables.get(TenuringField.DESIRED_SURVIVOR_BYTES, row)));
            return Section.of("Survivors by age", grid);
        });
    }

    private static Node bar(double share) {
        Region bar = Controls.filled(Colors.of(Space.SURVIVOR), "age-bar");
        bar.setPrefWidth(Math.max(1, share * LONGEST_BAR));
        HBox track = Controls.row(bar);
        track.setMinWidth(LONGEST_BAR);
        return track;
    }

    /** A plan belongs to a cycle, so every event with the cycle's number shows it. */
    Optional<Node> evacuationPlan() {
        Samples<EvacuationPlanField> plans = timeline.samples(EvacuationPlanField.class);
        int next = plans.firstFrom(event.start());
        return IntStream.of(next, next - 1, next + 1)
                .filter(row -> row >= 0 && row < plans.size() && isOfThisCycle(plans, row))
                .boxed()
                .findFirst()
                .map(row -> {
                    Grid grid = new Grid();
                    for (EvacuationPlanField field : EvacuationPlanField.values()) {
                        double value = plans.get(field, row);
                        figure(grid, name(field), field.isBytes() ? Units.bytes(value) : Units.count(value));
                    }
                    return Section.of(
                            "Evacuation plan",
                            grid,
                            Controls.paragraph("What the cycle set out to copy, not what it freed.", "caption"));
                });
    }

    private boolean isOfThisCycle(Samples<EvacuationPlanField> plans, int row) {
        double time = plans.time(row);
        return timeline.event(plans.eventId(row))
                .map(owner -> owner.id() == event.id()
                        || (event.gcId().isPresent() && owner.gcId().equals(event.gcId())))
                .orElse(time >= event.start() && time <= event.start() + event.durationSeconds());
    }

    private static void figure(Grid grid, String name, String value) {
        if (!value.equals(Units.ABSENT)) {
            grid.row(name, value);
        }
    }

    private static String name(EvacuationPlanField field) {
        return switch (field) {
            case COLLECTION_SET_REGIONS -> "Regions in the collection set";
            case COLLECTION_SET_USED_BYTES -> "Used in them";
            case COLLECTION_SET_LIVE_BYTES -> "Live in them, to copy";
            case OLD_BYTES_TO_COPY -> "Old, to copy";
            case PROMOTED_BYTES_TO_COPY -> "To copy and promote";
            case YOUNG_BYTES_TO_COPY -> "Young, to copy";
            case HUMONGOUS_REGIONS_PROMOTED_IN_PLACE -> "Humongous regions promoted in place";
            case REGULAR_REGIONS_PROMOTED_IN_PLACE -> "Regular regions promoted in place";
            case PROMOTED_IN_PLACE_GARBAGE_BYTES -> "Garbage promoted in place";
            case PROMOTED_IN_PLACE_FREE_BYTES -> "Free space promoted in place";
            case FREE_REGIONS -> "Free regions";
            case IMMEDIATE_REGIONS -> "Regions of immediate garbage";
            case IMMEDIATE_BYTES -> "Immediate garbage";
            case COLLECTION_SET_GARBAGE_BYTES -> "Garbage in the collection set";
        };
    }
}
