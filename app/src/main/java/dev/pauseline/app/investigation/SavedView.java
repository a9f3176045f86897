package dev.pauseline.app.investigation;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;

/**
 * How a run was looked at.
 *
 * @param zoom empty for the whole run
 * @param lanes their ids
 * @param start the moment that the user gave for uptime 0
 */
public record SavedView(
        Optional<TimeRange> zoom,
        List<String> lanes,
        LaneSettings switches,
        Optional<EventTime> selection,
        TimeFormat.Mode time,
        Optional<OffsetDateTime> start) {
    /** A log's own clock is never overruled. */
    public Optional<OffsetDateTime> startFor(Timeline run) {
        return start.filter(given -> run.axis().isTimed() && run.axis().origin().isEmpty());
    }

    /** Those of the lanes that this run can have. */
    public List<Lane> lanesFor(Timeline run) {
        return Lanes.offeredFor(run).stream()
                .filter(lane -> lane.isLinked() && lanes.contains(lane.id()))
                .toList();
    }
}
