package dev.pauseline.app.json;

import dev.pauseline.model.Events;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.stats.EventTable;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.PauseHistogram;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.PhaseTable;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Safepoints;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The part of the JSON summary on what stopped the application, and on the work beside it. */
final class PausesJson {
    private final Json json;
    private final RunStatistics statistics;
    private final Timeline timeline;

    PausesJson(Json json, RunStatistics statistics) {
        this.json = json;
        this.statistics = statistics;
        this.timeline = statistics.timeline();
    }

    void write() throws IOException {
        if (statistics.figures().knowsPauses()) {
            pauses(statistics.figures());
        }
        utilisation();
        tallies("phases", statistics.phases().timesByName());
        phaseTree();
        groups("concurrent", statistics.concurrentTable().byName());
        cpu();
        gcCpu();
        safepoints();
        stalls("allocationStalls", Stalls.Kind.ALLOCATION);
        stalls("relocationStalls", Stalls.Kind.RELOCATION);
        stalls("pacing", Stalls.Kind.PACING);
        if (timeline.jvm().stallsThreads()) {
            json.number("stalledPercent", statistics.stalledPercent());
        }
    }

    private void stalls(String name, Stalls.Kind kind) throws IOException {
        Tally seconds = statistics.tally(kind.field());
        if (seconds.count() > 0) {
            times(name, seconds);
        }
    }

    private void gcCpu() throws IOException {
        Optional<GcCpu> cpu = GcCpu.of(statistics);
        if (cpu.isPresent()) {
            json.object("gcCpu");
            json.millis("totalMs", cpu.get().seconds());
            json.flag("concurrentWorkLeftOut", cpu.get().scope() == GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK);
            json.end();
        }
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
            groups("byKind", statistics.pauseTable().byKind());
            groups("byCause", statistics.pauseTable().byCause());
            histogram();
        }
        json.end();
    }

    private void groups(String name, List<EventTable.Row> rows) throws IOException {
        if (rows.isEmpty()) {
            return;
        }
        json.object(name);
        for (EventTable.Row row : rows) {
            json.object(row.label());
            times(row.seconds());
            json.millis("p50Ms", row.p50Seconds());
            json.millis("p99Ms", row.p99Seconds());
            json.end();
        }
        json.end();
    }

    private void histogram() throws IOException {
        json.array("histogram");
        for (PauseHistogram.Bucket bucket : statistics.histogram()) {
            json.element();
            json.millis("fromMs", bucket.fromSeconds());
            json.millis("toMs", bucket.toSeconds());
            json.whole("count", bucket.count());
            json.end();
        }
        json.end();
    }

    private void utilisation() throws IOException {
        if (statistics.figures().throughputPercent().isEmpty()) {
            return;
        }
        json.array("minimumUtilization");
        for (double window : PausedTime.USUAL_WINDOWS) {
            OptionalDouble percent = statistics.pausedTime().minimumUtilisationPercent(window);
            if (percent.isPresent()) {
                json.element();
                json.millis("windowMs", window);
                json.number("percent", percent);
                json.end();
            }
        }
        json.end();
    }

    private void phaseTree() throws IOException {
        List<PhaseTable.Row> rows = statistics.phases().rows();
        if (rows.isEmpty()) {
            return;
        }
        json.array("phaseTree");
        for (PhaseTable.Row row : rows) {
            json.element();
            json.text("name", row.type().name());
            json.whole("depth", row.type().depth());
            if (row.type().unit().isTime()) {
                times(row.values());
                json.millis("slowestWorkerTotalMs", row.slowestWorker().total());
            } else {
                json.whole("count", row.values().count());
                json.whole("sum", row.values().total());
            }
            json.end();
        }
        json.end();
    }

    private void cpu() throws IOException {
        Events pauses = timeline.pauses();
        Tally user = new Tally();
        Tally system = new Tally();
        Tally real = new Tally();
        Rows rows = pauses.overlapping(statistics.sampledRange());
        for (int row = rows.from(); row < rows.to() && pauses.hasCpuTimes(); row++) {
            user.add(pauses.userSeconds(row));
            system.add(pauses.systemSeconds(row));
            real.add(pauses.realSeconds(row));
        }
        if (user.count() > 0) {
            json.object("cpu");
            json.whole("pauseCount", user.count());
            json.millis("userMs", user.total());
            json.millis("systemMs", system.total());
            json.millis("realMs", real.total());
            json.end();
        }
    }

    private void safepoints() throws IOException {
        Safepoints.Table table = statistics.safepointTable();
        if (table.all().count() == 0) {
            return;
        }
        json.object("safepoints");
        times(table.all());
        toReach(table.toReach());
        times("gc", table.gc());
        times("other", table.outsidePauses());
        json.object("byOperation");
        for (Safepoints.Operation operation : table.operations()) {
            json.object(operation.name());
            json.flag("gc", operation.gc());
            times(operation.seconds());
            toReach(operation.secondsToReach());
            json.end();
        }
        json.end();
        json.end();
    }

    private void toReach(Tally seconds) throws IOException {
        json.millis("totalToReachMs", seconds.total());
        json.millis("maxToReachMs", seconds.max());
    }

    private void tallies(String name, Map<String, Tally> tallies) throws IOException {
        if (tallies.isEmpty()) {
            return;
        }
        json.object(name);
        for (Map.Entry<String, Tally> entry : tallies.entrySet()) {
            times(entry.getKey(), entry.getValue());
        }
        json.end();
    }

    private void times(String name, Tally seconds) throws IOException {
        json.object(name);
        times(seconds);
        json.end();
    }

    private void times(Tally seconds) throws IOException {
        json.whole("count", seconds.count());
        json.millis("totalMs", seconds.count() == 0 ? 0 : seconds.total());
        json.millis("maxMs", seconds.max());
    }
}
