package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A pause as one bar of its phases, in the colours of the Pause phases lane, over the times of the longest. */
final class PausePicture {
    private static final int PHASES_NAMED = 4;

    private PausePicture() {}

    /** Empty for a pause without phases. */
    static Optional<Node> of(Timeline timeline, int row) {
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        PhaseColors colors = PhaseColors.of(timeline);
        List<String> names = breakdown.segments();
        double[] seconds = breakdown.split(row);
        List<StackedBar.Part> parts = new ArrayList<>();
        double other = 0;
        for (int i = 0; i < seconds.length; i++) {
            Optional<Hue> hue = colors.ofSegment(names.get(i));
            if (hue.isPresent() && seconds[i] > 0) {
                parts.add(new StackedBar.Part(PhaseColors.segmentName(names.get(i)), hue.get(), seconds[i]));
            } else {
                other += seconds[i];
            }
        }
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        parts.add(new StackedBar.Part(PhaseBreakdown.OTHER, Hue.GREY, other));
        double whole = timeline.pauses().duration(row);
        return Optional.of(Controls.styled(
                new VBox(new StackedBar(parts, whole, "pause-bar"), key(parts, whole)), "pause-picture"));
    }

    private static Node key(List<StackedBar.Part> parts, double whole) {
        List<StackedBar.Part> longest = parts.stream()
                .filter(part -> part.seconds() >= whole / 100)
                .sorted(Comparator.comparingDouble(part -> -part.seconds()))
                .limit(PHASES_NAMED)
                .toList();
        Grid key = new Grid();
        parts.stream()
                .filter(longest::contains)
                .forEach(part -> key.row(
                        Controls.swatch(part.hue()),
                        part.name(),
                        Units.duration(part.seconds()),
                        Math.round(100 * part.seconds() / whole) + "%"));
        return key;
    }
}
