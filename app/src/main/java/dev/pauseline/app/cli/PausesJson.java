package dev.pauseline.app.cli;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeAxis;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.PhaseTable;
import dev.pauseline.model.stats.Tally;
import java.io.IOException;
import java.util.Map;

/** The part of the JSON summary on what stopped the application. */
final class PausesJson {
    private final Json json;
    private final Timeline timeline;
    private final TimeRange range;

    PausesJson(Json json, Timeline timeline, TimeRange range) {
        this.json = json;
        this.timeline = timeline;
        this.range = range;
    }

    void write(KeyFigures figures) throws IOException {
        if (figures.knowsPauses()) {
            pauses(figures);
        }
        phases();
        safepoints();
    }

    private void pauses(KeyFigures figures) throws IOException {
        json.object("pauses");
        json.whole("count", figures.pauseCount());
        json.millis("totalMs", figures.totalPauseSeconds());
        json.millis("maxMs", figures.maxPauseSeconds());
        if (!figures.totalsOnly()) {
            json.whole("fullCount", figures.fullCount());
        }
        json.millis("p50Ms", figures.percentileSeconds(50));
        json.millis("p90Ms", figures.percentileSeconds(90));
        json.millis("p95Ms", figures.percentileSeconds(95));
        json.millis("p99Ms", figures.percentileSeconds(99));
        json.millis("p999Ms", figures.percentileSeconds(99.9));
        if (figures.longestPauseId().isPresent()) {
            double start = timeline.pauses()
                    .start(timeline.pauses().rowOf(figures.longestPauseId().getAsLong()));
            if (timeline.axis().kind() == TimeAxis.Kind.UPTIME) {
                json.seconds("longestAtUptimeSeconds", start);
            }
            SummaryJson.instant(json, "longestAtTime", timeline, start);
        }
        json.end();
    }

    private void phases() throws IOException {
        PhaseTable table = PhaseTable.of(timeline.pauses(), range);
        tallies("phases", table.timesByName());
    }

    private void safepoints() throws IOException {
        Tally all = Tally.of(timeline.samples(SafepointField.class), SafepointField.SECONDS, range);
        if (all.count() > 0) {
            json.object("safepoints");
            times(all);
            json.end();
        }
    }

    private void tallies(String name, Map<String, Tally> tallies) throws IOException {
        if (tallies.isEmpty()) {
            return;
        }
        json.object(name);
        for (Map.Entry<String, Tally> entry : tallies.entrySet()) {
            json.object(entry.getKey());
            times(entry.getValue());
            json.end();
        }
        json.end();
    }

    private void times(Tally seconds) throws IOException {
        json.whole("count", seconds.count());
        json.millis("totalMs", seconds.total());
        json.millis("maxMs", seconds.max());
    }
}
