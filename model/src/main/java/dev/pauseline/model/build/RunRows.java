package dev.pauseline.model.build;

import java.util.HashMap;
import java.util.Map;

/** What a run gains as it goes on: its events, its samples and its gaps. */
final class RunRows {
    final EventsBuilder pauses;
    final EventsBuilder concurrent;
    final Map<Class<?>, SeriesBuilder> series = new HashMap<>();
    final GapsBuilder gaps = new GapsBuilder();

    RunRows(EventsBuilder pauses, EventsBuilder concurrent) {
        this.pauses = pauses;
        this.concurrent = concurrent;
    }

    SeriesBuilder seriesOf(Class<?> fields) {
        SeriesBuilder builder = series.get(fields);
        if (builder == null) {
            builder = new SeriesBuilder(fields.getEnumConstants().length);
            series.put(fields, builder);
        }
        return builder;
    }
}
