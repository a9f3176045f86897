package dev.pauseline.app.chart;

import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Rows;
import java.util.function.IntToDoubleFunction;

/**
 * What a lane is asked to draw.
 *
 * @param width of the plot, in pixels
 */
public record LaneView(Lane lane, Viewpoint viewpoint, int width) {
    public Timeline timeline() {
        return viewpoint.timeline();
    }

    public TimeRange range() {
        return viewpoint.range();
    }

    public String choice(LaneOption option) {
        return viewpoint.settings().choice(lane, option);
    }

    public String time(double time) {
        return viewpoint.time().format(time);
    }

    /**
     * For each column that has a value, the row with the largest.
     *
     * @param name tells these values from the lane's others, since the search is remembered from frame to frame
     */
    public int[] highest(Columns columns, String name, IntToDoubleFunction value) {
        Peaks peaks = Peaks.of(this, name);
        return columns.pick(rows -> peaks.highest(rows, value));
    }

    public int[] lowest(Columns columns, String name, IntToDoubleFunction value) {
        return highest(columns, "least " + name, row -> -value.applyAsDouble(row));
    }

    /** The visible pauses by pixel column. */
    public Columns pauseColumns() {
        Events pauses = timeline().pauses();
        return Columns.of(pauses.overlapping(range()), pauses::start, range(), width);
    }

    /** The visible samples by pixel column, with two more on each side so that lines run to the edges. */
    public Columns columns(Samples<?> samples) {
        return columns(samples.size(), samples::time);
    }

    /** As {@link #columns(Samples)}, for any rows in order of time. */
    public Columns columns(int size, IntToDoubleFunction time) {
        int from = Columns.firstFrom(range().from(), time, 0, size);
        int to = Columns.firstFrom(Math.nextUp(range().to()), time, from, size);
        return Columns.of(new Rows(Math.max(0, from - 2), Math.min(size, to + 2)), time, range(), width);
    }
}
