package dev.pauseline.app.json;

import dev.pauseline.app.report.DumpReport;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.heapgraph.ClassTotal;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.HolderGrowth;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.heapgraph.holders.PathStep;
import dev.pauseline.model.heapgraph.holders.Waste;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The heap dumps of the summary. */
final class DumpsJson {
    /** The classes beyond these have next to nothing. */
    private static final int MOST_CLASSES = 200;

    private DumpsJson() {}

    static void write(Json json, List<DumpReport> dumps) throws IOException {
        json.array("heapDumps");
        for (DumpReport report : dumps) {
            json.element();
            dump(json, report);
            json.end();
        }
        json.end();
    }

    private static void dump(Json json, DumpReport report) throws IOException {
        DumpAnalysis dump = report.analysis();
        json.text("source", report.name());
        json.text("takenAt", dump.source().takenAt().toString());
        json.text("health", report.health().id());
        json.text("verdict", report.verdict());
        json.texts("remarks", report.remarks());
        json.whole("objectCount", dump.objectCount());
        json.whole("totalBytes", dump.totalBytes());
        if (dump.isWhole()) {
            json.whole("reachableBytes", dump.reachableBytes());
        } else {
            json.flag("truncated", true);
        }
        if (dump.source().threw().isPresent()) {
            thread(json, "outOfMemory", dump.source().threw().get());
        }
        json.array("suspects");
        for (Holding suspect : dump.suspects()) {
            suspect(json, suspect);
        }
        json.end();
        if (report.comparison().earlier().isPresent()) {
            growth(json, report.comparison().growth());
        }
        waste(json, dump.waste());
        classes(json, dump);
    }

    private static void suspect(Json json, Holding suspect) throws IOException {
        json.element();
        holder(json, suspect.holder());
        json.whole("retainedBytes", suspect.retainedBytes());
        json.number("percent", suspect.percent());
        json.text("sentence", suspect.sentence());
        json.text("advice", suspect.advice());
        json.text("element", suspect.element());
        json.whole("elementCount", suspect.elementCount());
        if (!suspect.sharers().isEmpty()) {
            json.texts(
                    "sharedWith", suspect.sharers().stream().map(Holder::name).toList());
        }
        if (suspect.leakedLoaders() > 0) {
            json.whole("classLoaders", suspect.leakedLoaders());
        }
        json.texts("path", suspect.path().stream().map(PathStep::text).toList());
        if (suspect.thread().isPresent()) {
            thread(json, "thread", suspect.thread().get());
        }
        json.end();
    }

    private static void holder(Json json, Holder holder) throws IOException {
        json.text("holder", holder.name());
        json.text("holderKind", Json.name(holder.kind()));
    }

    private static void thread(Json json, String name, HeapThread thread) throws IOException {
        json.object(name);
        if (thread.id() > 0) {
            json.whole("threadId", thread.id());
        }
        Optional<Frame> line = thread.line();
        if (line.isPresent()) {
            json.text("method", line.get().method());
            json.whole("line", line.get().line() > 0 ? line.get().line() : Double.NaN);
        }
        json.texts("stack", thread.frames().stream().map(Frame::full).toList());
        json.end();
    }

    private static void growth(Json json, List<HolderGrowth> all) throws IOException {
        json.array("growth");
        for (HolderGrowth growth : all) {
            json.element();
            holder(json, growth.holder());
            json.whole("bytes", growth.bytes());
            json.end();
        }
        json.end();
    }

    private static void waste(Json json, List<Waste> all) throws IOException {
        json.array("waste");
        for (Waste waste : all) {
            json.element();
            json.text("kind", Json.name(waste.kind()));
            holder(json, waste.holder());
            json.whole("count", waste.count());
            json.whole("bytes", waste.bytes());
            json.end();
        }
        json.end();
    }

    private static void classes(Json json, DumpAnalysis dump) throws IOException {
        json.array("classes");
        for (ClassTotal type : dump.classes().stream().limit(MOST_CLASSES).toList()) {
            json.element();
            json.text("name", type.name());
            json.whole("count", type.count());
            json.whole("shallowBytes", type.shallowBytes());
            if (dump.isWhole()) {
                json.whole("retainedBytes", type.retainedBytes());
            }
            json.end();
        }
        json.end();
    }
}
