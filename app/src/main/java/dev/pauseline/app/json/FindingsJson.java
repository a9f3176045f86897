package dev.pauseline.app.json;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.advice.Remedy;
import java.io.IOException;
import java.util.List;

/** Findings as JSON, the same in a summary and in a comparison. */
final class FindingsJson {
    private FindingsJson() {}

    static void write(Json json, Timeline timeline, Findings findings) throws IOException {
        json.array("findings");
        for (Finding finding : findings.found()) {
            json.element();
            fields(json, timeline, finding);
            json.end();
        }
        json.end();
        json.array("unchecked");
        for (Findings.Unchecked unchecked : findings.unchecked()) {
            json.element();
            json.text("id", unchecked.trouble().id());
            json.text("needs", unchecked.needs());
            json.end();
        }
        json.end();
    }

    static void fields(Json json, Timeline timeline, Finding finding) throws IOException {
        json.text("id", finding.id());
        json.text("severity", finding.severity().id());
        json.text("title", finding.title());
        json.text("explanation", finding.explanation());
        Measurement measurement = finding.measurement();
        json.object("measured");
        json.text("name", measurement.name());
        json.quantity("value", measurement.value(), measurement.quantity());
        json.quantity("threshold", measurement.threshold(), measurement.quantity());
        json.unit(measurement.quantity());
        json.end();
        json.whole("occurrences", finding.episode().occurrences());
        json.object("range");
        SummaryJson.range(json, timeline, finding.range());
        json.end();
        json.text("lane", finding.laneId());
        remedies(json, finding.remedies());
    }

    static void remedies(Json json, List<Remedy> remedies) throws IOException {
        json.array("remedies");
        for (Remedy remedy : remedies) {
            json.element();
            json.text("advice", remedy.advice());
            json.texts("flags", remedy.flags());
            json.end();
        }
        json.end();
    }
}
