package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.format.EventText;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Spikes;
import dev.pauseline.model.stats.Spikes.Cause;
import dev.pauseline.model.stats.Spikes.Spike;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of a run's overlays, with its spikes marked by their cause. Two are equal if they show the same column. */
public final class OverlayLane extends Lane {
    private final int index;

    OverlayLane(int index, Overlay overlay) {
        super(
                "overlay-" + (index + 1),
                OverlayText.title(overlay),
                LaneGroup.OVERLAYS,
                overlay.isLatency()
                        ? "Your own latencies. A spike is GC's if pauses and stalls cover at least half of its slowest request."
                        : "Your own values, on the run's time axis.");
        this.index = index;
    }

    public Overlay overlayIn(Timeline timeline) {
        return timeline.overlays().get(index);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return index < timeline.overlays().size()
                && OverlayText.title(overlayIn(timeline)).equals(title());
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return appliesTo(timeline) && Spikes.of(timeline).get(index).overlapsRun();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying(
                appliesTo(timeline)
                        ? OverlayText.misfit(Spikes.of(timeline).get(index), TimeFormat.of(timeline))
                        : "Not laid over this run.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Spikes spikes = Spikes.of(view.timeline()).get(index);
        Overlay overlay = spikes.overlay();
        drawing.measure(OverlayText.quantity(overlay));
        drawValues(view, drawing, spikes);
        if (overlay.isLatency()) {
            drawSpikes(view, drawing, spikes);
            drawUnanswered(view, drawing, spikes);
            drawing.note(
                    OverlayText.sentence(spikes, view.range(), view.viewpoint().time()));
        }
    }

    private static void drawValues(LaneView view, Drawing drawing, Spikes spikes) {
        Overlay overlay = spikes.overlay();
        TimedValues values = overlay.values();
        Series series = overlay.isLatency()
                ? drawing.series("Latency", Hue.SLATE, Style.LINE)
                : drawing.series("Value", Hue.SLATE, Style.LINE);
        Columns columns = view.columns(values.size(), spikes::time);
        int[] highest = columns.pick(rows -> values.highest(rows.from(), rows.to()));
        int[] lowest = columns.pick(rows -> values.lowest(rows.from(), rows.to()));
        int[] rows = IntStream.concat(IntStream.of(highest), IntStream.of(lowest))
                .sorted()
                .distinct()
                .toArray();
        drawing.line(
                series,
                IntStream.of(rows).mapToDouble(spikes::time).toArray(),
                IntStream.of(rows).mapToDouble(values::value).toArray());
        if (values.size() == 1) {
            drawing.point(series, spikes.time(0), values.value(0));
        }
        for (int row : highest) {
            double at = spikes.time(row);
            if (series.shown() && view.range().contains(at) && !overlay.isSlow(row)) {
                drawing.target(
                        at,
                        at,
                        values.value(row),
                        -1,
                        () -> new Tip(LogText.oneLine(overlay.content().column()), view.time(at))
                                .add(series, drawing.quantity(), values.value(row)));
            }
        }
    }

    /** The worst of each cause in each pixel column, with GC's in front. */
    private static void drawSpikes(LaneView view, Drawing drawing, Spikes spikes) {
        List<Spike> shown = spikes.within(view.range());
        Columns columns =
                Columns.of(new Rows(0, shown.size()), i -> shown.get(i).at(), view.range(), view.width());
        for (Cause cause : List.of(Cause.UNKNOWN, Cause.NOT_GC, Cause.SAFEPOINT, Cause.GC)) {
            for (int i : columns.pick(rows -> worst(shown, rows, cause))) {
                Spike spike = shown.get(i);
                Series series = seriesOf(cause, drawing);
                drawing.point(series, spike.at(), spike.peakSeconds());
                if (series.shown()) {
                    drawing.target(
                            spike.at(),
                            spike.at(),
                            spike.peakSeconds(),
                            spike.pauseId(),
                            () -> tip(view, spike, spikes.stamping()));
                }
            }
        }
        double slow = spikes.overlay().slowSeconds();
        Series limit = drawing.series("Slow: " + Units.duration(slow), Hue.GREY, Style.DASHED);
        if (!shown.isEmpty()) {
            drawing.line(limit, new double[] {view.range().from(), view.range().to()}, new double[] {slow, slow});
        }
    }

    /** They have no height, so they stand above all that have one. */
    private static void drawUnanswered(LaneView view, Drawing drawing, Spikes spikes) {
        double[] times = spikes.unansweredWithin(view.range());
        if (times.length == 0) {
            return;
        }
        Series series = drawing.series("No answer", Hue.PINK, Style.SQUARE);
        double top = 1.1 * Math.max(drawing.highest(), spikes.overlay().slowSeconds());
        Columns columns = Columns.of(new Rows(0, times.length), i -> times[i], view.range(), view.width());
        for (int i : columns.pick(Rows::from)) {
            double at = times[i];
            drawing.point(series, at, top);
            if (series.shown()) {
                drawing.target(at, at, top, -1, () -> new Tip("A request without a latency", view.time(at)));
            }
        }
    }

    private static int worst(List<Spike> spikes, Rows rows, Cause cause) {
        int worst = -1;
        for (int i = rows.from(); i < rows.to(); i++) {
            if (spikes.get(i).cause() == cause
                    && (worst < 0
                            || spikes.get(i).peakSeconds() > spikes.get(worst).peakSeconds())) {
                worst = i;
            }
        }
        return worst;
    }

    private static Series seriesOf(Cause cause, Drawing drawing) {
        String name = OverlayText.cause(cause);
        return switch (cause) {
            case GC -> drawing.series(name, Hue.VERMILION, Style.DIAMOND);
            case SAFEPOINT -> drawing.series(name, Hue.ORANGE, Style.TRIANGLE);
            case NOT_GC -> drawing.series(name, Hue.INK, Style.TRIANGLE);
            case UNKNOWN -> drawing.series(name, Hue.GREY, Style.DOT);
        };
    }

    private static Tip tip(LaneView view, Spike spike, Stamping stamping) {
        return new Tip("Spike: " + OverlayText.cause(spike.cause()), view.time(spike.at()))
                .add("Slowest request", Quantity.SECONDS, spike.peakSeconds())
                .add("Stamped at its", OverlayText.stampedAt(stamping))
                .add(
                        "Stopped by GC",
                        Quantity.SECONDS,
                        spike.cause() == Cause.UNKNOWN ? Double.NaN : spike.stoppedSeconds())
                .add(
                        "Pause",
                        view.timeline()
                                .event(spike.pauseId())
                                .map(EventText::title)
                                .orElse(""));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OverlayLane lane
                && lane.index == index
                && lane.title().equals(title());
    }

    @Override
    public int hashCode() {
        return Objects.hash(index, title());
    }
}
