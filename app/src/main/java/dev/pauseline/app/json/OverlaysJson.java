package dev.pauseline.app.json;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.stats.ClockSkew;
import dev.pauseline.model.stats.Spikes;
import dev.pauseline.model.stats.Spikes.Cause;
import dev.pauseline.model.stats.Spikes.Spike;
import java.io.IOException;
import java.util.List;

/** The overlays of a run, and their spikes within its range. */
final class OverlaysJson {
    private OverlaysJson() {}

    static void write(Json json, RunPart run) throws IOException {
        if (run.timeline().overlays().isEmpty()) {
            return;
        }
        json.array("overlays");
        for (Spikes spikes : Spikes.of(run.timeline())) {
            Overlay overlay = spikes.overlay();
            json.element();
            json.text("name", overlay.name());
            json.text("column", overlay.content().column());
            json.whole("rowCount", spikes.rowsWithin(run.range()).count());
            json.flag("overlapsRun", spikes.overlapsRun());
            json.text("verdict", OverlayText.sentence(spikes, run.range(), TimeFormat.of(run.timeline())));
            json.millis("slowMs", overlay.slowSeconds());
            if (overlay.isLatency() && spikes.isPlaced()) {
                if (spikes.stamping().row() == Stamping.Row.REQUEST) {
                    json.text("stampedAt", OverlayText.stampedAt(spikes.stamping()));
                }
                json.whole("unansweredCount", spikes.unansweredWithin(run.range()).length);
                json.seconds(
                        "suggestedShiftSeconds",
                        spikes.skew().map(ClockSkew::seconds).orElse(Double.NaN));
                spikes(json, spikes.within(run.range()));
            }
            json.end();
        }
        json.end();
    }

    private static void spikes(Json json, List<Spike> spikes) throws IOException {
        json.whole("spikeCount", spikes.size());
        json.whole(
                "gcSpikeCount",
                spikes.stream().filter(spike -> spike.cause() == Cause.GC).count());
        json.array("spikes");
        for (Spike spike : spikes) {
            json.element();
            json.seconds("atSeconds", spike.at());
            json.millis("peakMs", spike.peakSeconds());
            if (spike.cause() != Cause.UNKNOWN) {
                json.millis("stoppedMs", spike.stoppedSeconds());
                json.flag("gc", spike.cause() == Cause.GC);
            }
            json.end();
        }
        json.end();
    }
}
