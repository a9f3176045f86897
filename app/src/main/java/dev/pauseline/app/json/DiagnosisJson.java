package dev.pauseline.app.json;

import dev.pauseline.app.report.VerdictText;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.GoalResult;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.ContainerSize;
import dev.pauseline.model.diagnosis.sizing.HeapTrial;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import java.util.Locale;

/** The verdict, the incidents, the findings and the heap size of a run as JSON. */
final class DiagnosisJson {
    private DiagnosisJson() {}

    static void write(Json json, RunStatistics statistics, Diagnosis diagnosis, double heapToTry) throws IOException {
        json.text("verdict", VerdictText.sentence(diagnosis));
        json.text("health", diagnosis.health().id());
        if (diagnosis.goal().isPresent()) {
            goal(json, diagnosis.goal().get());
        }
        json.array("incidents");
        for (Incident incident : diagnosis.incidents()) {
            incident(json, statistics.timeline(), incident);
        }
        json.end();
        FindingsJson.write(json, statistics.timeline(), diagnosis.findings());
        FootprintJson.write(json, statistics, diagnosis.footprint());
        if (diagnosis.sizing().isPresent()) {
            Sizing sizing = diagnosis.sizing().get();
            json.object("sizing");
            sizing(json, sizing);

            if (!Double.isNaN(heapToTry)) {
                trial(json, HeapTrial.of(statistics, sizing.need(), heapToTry));
            }
            json.end();
        }
    }

    private static void goal(Json json, GoalResult goal) throws IOException {
        json.object("goal");
        json.millis("limitMs", goal.seconds());
        json.text("outcome", goal.outcome().name().toLowerCase(Locale.ROOT));
        json.whole("pausesOver", goal.pausesOver());
        json.whole("pausesOverAtStartUp", goal.pausesOverAtStartUp());
        json.end();
    }

    private static void incident(Json json, Timeline timeline, Incident incident) throws IOException {
        json.element();
        json.text("severity", incident.severity().id());
        json.text("title", incident.title());
        json.text("story", incident.story());
        json.object("range");
        SummaryJson.range(json, timeline, incident.range());
        json.end();
        json.text("cause", incident.cause().id());
        json.texts("findings", incident.findings().stream().map(Finding::id).toList());
        FindingsJson.remedies(json, incident.remedies());
        json.end();
    }

    private static void sizing(Json json, Sizing sizing) throws IOException {
        json.text("verdict", sizing.fit().id());
        json.whole("heapBytes", sizing.need().heapBytes());
        json.whole("liveSetBytes", sizing.need().liveBytes());
        json.flag("liveSetIsUpperBound", sizing.need().isUpperBound());
        json.whole("recommendedMinHeapBytes", sizing.leastBytes());
        json.whole("recommendedMaxHeapBytes", sizing.mostBytes());
        json.whole("growthBytesPerSecond", sizing.growthBytesPerSecond());
        json.whole("secondsUntilFull", sizing.secondsUntilFull());
        json.whole("beyondHeapBytes", sizing.beyondHeapBytes());
        json.whole(
                "recommendedContainerBytes",
                sizing.container()
                        .filter(container -> !container.growing())
                        .map(ContainerSize::bytes)
                        .orElse(Double.NaN));
        json.text("reason", sizing.reason());
        json.texts("doubts", sizing.doubts());
    }

    private static void trial(Json json, HeapTrial trial) throws IOException {
        json.object("trial");
        json.whole("heapBytes", trial.heapBytes());
        json.whole("collections", trial.collections());
        json.millis("leastPausedMs", trial.leastPausedSeconds());
        json.millis("mostPausedMs", trial.mostPausedSeconds());
        json.text("warning", trial.warning().orElse(""));
        json.texts("notes", trial.notes());
        json.end();
    }
}
