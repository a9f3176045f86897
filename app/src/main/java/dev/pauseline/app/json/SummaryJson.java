package dev.pauseline.app.json;

import dev.pauseline.app.notes.NumberedNote;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Secrets;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The JSON summary. Its field names are a promise to scripts: add to them, never change one. */
public final class SummaryJson {
    private SummaryJson() {}

    /** The heap to try is NaN if none was asked for. */
    public static void write(List<RunPart> runs, List<DumpReport> dumps, double heapToTry, Writer out)
            throws IOException {
        Json json = new Json(out);
        Optional<Fleet> fleet = runs.size() > 1 ? Optional.of(RunPart.fleetOf(runs)) : Optional.empty();
        if (fleet.isPresent()) {
            FleetJson.write(json, fleet.get(), runs);
        }
        json.array("runs");
        for (RunPart run : runs) {
            json.element();
            run(json, run, fleet, heapToTry);
            json.end();
        }
        json.end();
        if (!dumps.isEmpty()) {
            DumpsJson.write(json, dumps);
        }
        json.finish();
    }

    private static void run(Json json, RunPart run, Optional<Fleet> fleet, double heapToTry) throws IOException {
        RunStatistics statistics = run.statistics();
        // The rules take about as long as all the rest, so they run beside it.
        CompletableFuture<Diagnosis> diagnosis = CompletableFuture.supplyAsync(() -> run.diagnosis(fleet));
        identity(json, run);
        gaps(json, run);
        json.text("ending", run.ending().map(Ending::id).orElse(""));
        json.number("throughputPercent", statistics.figures().throughputPercent());
        new PausesJson(json, statistics).write();
        new MemoryJson(json, statistics).write();
        new CollectorJson(json, run.timeline(), statistics.sampledRange())
                .write(diagnosis.join().remsets());
        DiagnosisJson.write(json, statistics, diagnosis.join(), heapToTry);
        CodeJson.write(json, run.timeline(), run.range());
        OverlaysJson.write(json, run);
        notes(json, run);
        diagnostics(json, run.timeline());
    }

    private static void notes(Json json, RunPart run) throws IOException {
        if (run.notes().isEmpty()) {
            return;
        }
        json.array("notes");
        for (NumberedNote each : run.notesInRange()) {
            json.element();
            json.text("on", Json.name(each.note().kind()));
            json.text("text", each.note().text());
            if (run.timeline().axis().isTimed()) {
                json.object("range");
                range(json, run.timeline(), each.note().range());
                json.end();
            }
            json.end();
        }
        json.end();
    }

    /** Which run this is, of which JVM, and what part of it the figures cover. */
    static void identity(Json json, RunPart run) throws IOException {
        Timeline timeline = run.timeline();
        json.whole("run", run.number());
        json.text("source", timeline.name());
        json.text("format", Json.name(timeline.source().format()));
        if (timeline.jvm().collector().isPresent()) {
            json.text("collector", timeline.jvm().collector().get().id());
            json.flag("collectorInferred", timeline.jvm().collectorInferred());
        }
        jvm(json, timeline.jvm());
        json.text("timeAxis", Json.name(timeline.axis().kind()));
        if (timeline.axis().isTimed()) {
            json.object("range");
            range(json, timeline, run.range());
            json.seconds("lengthSeconds", run.range().length());
            json.end();
        }
    }

    private static void gaps(Json json, RunPart run) throws IOException {
        List<TimeRange> gaps = run.timeline().coverage().gapsWithin(run.range());
        if (!gaps.isEmpty()) {
            json.array("gaps");
            for (TimeRange gap : gaps) {
                json.element();
                range(json, run.timeline(), gap);
                json.seconds("lengthSeconds", gap.length());
                json.end();
            }
            json.end();
        }
    }

    /** The ends of a range: on the time axis and by the clock, or as pause numbers where there is no time. */
    static void range(Json json, Timeline timeline, TimeRange range) throws IOException {
        if (!timeline.axis().isTimed()) {
            json.whole("fromPause", range.from());
            json.whole("toPause", range.to());
            return;
        }
        json.seconds("fromSeconds", range.from());
        json.seconds("toSeconds", range.to());
        instant(json, "fromTime", timeline, range.from());
        instant(json, "toTime", timeline, range.to());
    }

    static void instant(Json json, String name, Timeline timeline, double time) throws IOException {
        Optional<Instant> instant = timeline.axis().millisecondAt(time);
        if (instant.isPresent()) {
            json.text(name, instant.get().toString());
        }
    }

    private static void jvm(Json json, Jvm jvm) throws IOException {
        json.object("jvm");
        if (jvm.jdk().isPresent()) {
            json.text("jdk", jvm.jdk().get().label());
            if (jvm.jdk().get().isExact()) {
                json.whole("jdkRelease", jvm.jdk().get().oldest());
            }
        }
        List<String> inferred = new ArrayList<>(jvm.jdkInferred() ? List.of("jdk") : List.of());
        for (JvmFact fact : JvmFact.values()) {
            String name = Json.name(fact);
            double number = jvm.number(fact).orElse(Double.NaN);
            switch (fact.type()) {
                case TEXT ->
                    json.text(name, Secrets.maskFact(fact, jvm.text(fact).orElse("")));
                case COUNT -> json.whole(name, number);
                case BYTES -> {
                    name += "Bytes";
                    json.whole(name, number);
                }
                case SECONDS -> {
                    name += "Ms";
                    json.millis(name, number);
                }
            }
            if (jvm.inferred().contains(fact)) {
                inferred.add(name);
            }
        }
        json.texts("inferred", inferred);
        List<String> arguments = Secrets.maskedArguments(jvm);
        if (!arguments.isEmpty()) {
            json.texts("arguments", arguments);
        }
        json.end();
    }

    private static void diagnostics(Json json, Timeline timeline) throws IOException {
        Diagnostics diagnostics = timeline.diagnostics();
        if (diagnostics.lines() > 0) {
            json.object("lines");
            json.whole("total", diagnostics.lines());
            json.whole("understood", diagnostics.understood());
            json.whole("passedOver", diagnostics.passedOver());
            json.whole("application", diagnostics.application());
            json.whole("notUnderstood", diagnostics.notUnderstood());
            json.end();
        }
        json.array("warnings");
        for (Diagnostics.Problem warning : diagnostics.warnings()) {
            json.element();
            Optional<SourceText.Location> location = timeline.locate(warning.line());
            if (location.isPresent()) {
                json.text("file", location.get().file());
                json.whole("line", location.get().line());
            } else if (warning.line() != Diagnostics.Problem.NO_LINE) {
                json.whole("line", warning.line());
            }
            json.text("message", warning.message());
            json.end();
        }
        json.end();
    }
}
