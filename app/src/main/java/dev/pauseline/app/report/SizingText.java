package dev.pauseline.app.report;

import dev.pauseline.model.diagnosis.sizing.ContainerSize;
import dev.pauseline.model.diagnosis.sizing.HeapNeed;
import dev.pauseline.model.diagnosis.sizing.HeapTrial;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** The answer to "how much heap does this need?" in words, the same in the summary, the report and the window. */
public final class SizingText {
    private SizingText() {}

    public static String headline(Sizing sizing) {
        String heap = "The heap of " + Units.bytes(sizing.need().heapBytes());
        return switch (sizing.fit()) {
            case FITS -> heap + " is large enough for the live data";
            case FITS_SO_FAR -> heap + " has sufficed so far, but may be filling up";
            case OVERSIZED -> heap + (sizing.doubts().isEmpty() ? " is" : " looks") + " far larger than needed";
            case TOO_SMALL ->
                heap
                        + (sizing.need().isUpperBound() && !sizing.need().isCapped()
                                ? " is probably too small"
                                : " is too small");
            case GROWING -> "The live data is growing; if that goes on, no heap size will last";
        };
    }

    public static List<RunDigest.Figure> figures(Sizing sizing) {
        HeapNeed need = sizing.need();
        List<RunDigest.Figure> figures = new ArrayList<>();
        figures.add(new RunDigest.Figure(
                "Live data",
                (need.isUpperBound() ? "at most " : "") + Units.bytes(need.liveBytes()),
                need.oldCollections() > 1 ? "at its largest" : ""));
        if (sizing.growthBytesPerSecond() > 0) {
            figures.add(new RunDigest.Figure("Growth", Wording.growth(sizing.growthBytesPerSecond()), ""));
            figures.add(untilFull(sizing));
        }
        String range = Units.bytes(sizing.leastBytes())
                + (sizing.mostBytes() > sizing.leastBytes() ? " to " + Units.bytes(sizing.mostBytes()) : "");
        figures.add(new RunDigest.Figure("Recommended", range, need.growing() ? "only if the growth stops here" : ""));
        figures.add(sizing.container()
                .map(SizingText::container)
                .orElse(new RunDigest.Figure("Container", "cannot tell", "this source shows only the heap")));
        return figures;
    }

    private static RunDigest.Figure container(ContainerSize size) {
        return new RunDigest.Figure(
                "Container",
                Units.bytes(size.bytes()),
                size.growing()
                        ? "only if the growth beyond the heap stops here"
                        : Units.bytes(size.heapBytes()) + " heap + " + Units.bytes(size.beyondHeapBytes())
                                + " beyond it + " + Units.bytes(size.marginBytes()) + " margin");
    }

    private static RunDigest.Figure untilFull(Sizing sizing) {
        boolean already = sizing.secondsUntilFull() < 1;
        String when = already ? "already" : "in about " + Units.duration(sizing.secondsUntilFull());
        return sizing.need().heapIsMaximum()
                ? new RunDigest.Figure("Full", when, already ? "" : "from the end, at that rate")
                : new RunDigest.Figure("Full", when + ", if the heap cannot grow", "its maximum is unknown");
    }

    /** The reason, the doubts, and what a container needs besides. */
    public static String explanation(Sizing sizing) {
        List<String> sentences = new ArrayList<>(List.of(sizing.reason()));
        sentences.addAll(sizing.doubts());
        sentences.add(
                sizing.container().isPresent()
                        ? "The container is sized for the lower end; add what you give the heap above that."
                        : "A container also needs room for classes, threads, compiled code and direct buffers. An attach or a recording shows how much.");
        return String.join(" ", sentences);
    }

    public static String trial(HeapTrial trial) {
        List<String> sentences = new ArrayList<>();
        trial.warning().ifPresent(sentences::add);
        if (!Double.isNaN(trial.collections())) {
            sentences.add("Expect about " + Units.count((long) trial.collections(), "collection") + " in place of "
                    + Units.count(trial.collectionsNow()) + ", and between "
                    + Units.duration(trial.leastPausedSeconds()) + " and " + Units.duration(trial.mostPausedSeconds())
                    + " paused in place of " + Units.duration(trial.pausedSecondsNow()) + ".");
        }
        sentences.addAll(trial.notes());
        return String.join(" ", sentences);
    }
}
