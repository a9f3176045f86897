package dev.pauseline.app.json;

import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.evidence.GrowingPart;
import dev.pauseline.model.profile.Site;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The part of the JSON summary on the whole process. */
final class FootprintJson {
    private static final int MOST_SITES = 10;

    private FootprintJson() {}

    static void write(Json json, RunStatistics statistics, Footprint process) throws IOException {
        if (!process.isKnown()) {
            return;
        }
        json.object("memory");
        json.whole("residentBytes", process.residentBytes());
        json.whole("peakResidentBytes", process.peakResidentBytes());
        json.whole("limitBytes", process.limitBytes());
        json.whole("threadCount", process.threadCount());
        json.object("parts");
        for (Map.Entry<MemoryPart, Double> part : process.parts().entrySet()) {
            json.object(Json.name(part.getKey()));
            json.whole("bytes", part.getValue());
            json.whole("growthBytesPerSecond", process.growthOf(part.getKey()));
            json.end();
        }
        json.end();
        if (!process.growing().isEmpty()) {
            growth(json, statistics, process);
        }
        json.end();
    }

    private static void growth(Json json, RunStatistics statistics, Footprint process) throws IOException {
        GrowingPart first = process.growing().get(0);
        json.text("growing", Json.name(first.part()));
        json.seconds("growingSinceSeconds", first.range().from());
        json.whole("growthBytesPerSecond", first.bytesPerSecond());
        json.number("growthThreadsPerSecond", first.threadsPerSecond());
        json.whole(
                "secondsUntilLimit",
                process.ceiling().map(Footprint.Ceiling::secondsLeft).orElse(Double.NaN));
        List<Site> sites = Subject.makerOf(first.part())
                .map(subject -> subject.profile(statistics.timeline(), statistics.range())
                        .sitesWhereTaken())
                .orElse(List.of());
        if (!sites.isEmpty()) {
            json.array("sites");
            for (Site site : sites.subList(0, Math.min(MOST_SITES, sites.size()))) {
                CodeJson.begin(json, site);
                json.whole("count", site.count());

                json.end();
            }
            json.end();
        }
    }
}
