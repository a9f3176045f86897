package dev.pauseline.app.investigation;

import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.TimeRange;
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
        Optional<OffsetDateTime> start) {}
