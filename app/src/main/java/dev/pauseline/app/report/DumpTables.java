package dev.pauseline.app.report;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.TypeNames;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.ClassTotal;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.HeapObjects;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.HolderGrowth;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.heapgraph.holders.PathStep;
import dev.pauseline.model.heapgraph.holders.Waste;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of a heap dump. */
public final class DumpTables {
    private DumpTables() {}

    /** The largest, whether they are suspects or not. Each leads to its largest element. */
    public static ReportTable holders(DumpAnalysis dump) {
        return new TableMaker<>(dump.holdings())
                .text("Holder", holding -> holding.holder().brief() + note(holding.holder()))
                .text("Holds", Holding::contents)
                .figure("Retained", any -> Quantity.BYTES, Holding::retainedBytes)
                .figure("Share", any -> Quantity.PERCENT, Holding::percent)
                .linking(
                        holding -> new ReportTable.Link.ToHolder(dump.holdings().indexOf(holding)))
                .make();
    }

    /** The holders of a run's last dump, and the path to the one that it names. */
    public static List<ReportTable> besideRun(Timeline run) {
        List<DumpReport> reports =
                DumpReport.of(DumpMark.allOf(run).stream().map(DumpMark::dump).toList());
        return reports.stream()
                .skip(Math.max(0, reports.size() - 1))
                .flatMap(last -> Stream.concat(
                        Stream.of(holders(last.analysis()), growth(last)),
                        last.named().map(named -> path(named.path())).stream()))
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private static String note(Holder holder) {
        return switch (holder.kind()) {
            case STATIC_FIELD, INSTANCE_FIELD -> "";
            case THREAD_LOCAL -> " (ThreadLocal)";
            case LOCAL_VARIABLE -> " (local variable)";
            case JDK -> " (in the JDK)";
            case FINALIZER -> " (to be finalized)";
            case SOFT_FIELD, SOFT -> " (soft)";
        };
    }

    public static ReportTable path(List<PathStep> path) {
        return new TableMaker<>(path)
                .text("Path from a root", PathStep::briefWay)
                .text("Leads to", step -> TypeNames.withoutPackage(step.type()))
                .figure("Retained", any -> Quantity.BYTES, PathStep::retainedBytes)
                .linking(step -> new ReportTable.Link.ToObject(step.object()))
                .make();
    }

    public static ReportTable stack(HeapThread thread) {
        return new TableMaker<>(thread.frames())
                .text("Stack of " + thread.label(), Frame::full)
                .make();
    }

    /** The first so many whose name holds the text, in any case. */
    public static ReportTable classes(DumpAnalysis dump, String search, int most) {
        String wanted = search.strip().toLowerCase(Locale.ROOT);
        TableMaker<ClassTotal> table = new TableMaker<>(dump.classes().stream()
                        .filter(type -> type.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .limit(most)
                        .toList())
                .text("Class", ClassTotal::name)
                .count("Objects", ClassTotal::count)
                .figure("Shallow", any -> Quantity.BYTES, ClassTotal::shallowBytes)
                .linking(type -> new ReportTable.Link.ToInstances(type.name()));
        return (dump.isWhole() ? table.figure("Retained", any -> Quantity.BYTES, ClassTotal::retainedBytes) : table)
                .make();
    }

    /** All of them, in plain numbers for a spreadsheet. */
    public static ReportTable bareClasses(DumpAnalysis dump) {
        return new TableMaker<>(dump.classes())
                .text("class", ClassTotal::name)
                .number("count", type -> Long.toString(type.count()), ClassTotal::count)
                .number("shallow_bytes", type -> Long.toString(type.shallowBytes()), ClassTotal::shallowBytes)
                .number(
                        "retained_bytes",
                        type -> dump.isWhole() ? Long.toString(type.retainedBytes()) : "",
                        ClassTotal::retainedBytes)
                .make();
    }

    public static ReportTable growth(DumpReport report) {
        return new TableMaker<>(report.comparison().growth())
                .text(
                        "Grew since " + report.earlierName(),
                        growth -> growth.holder().brief() + note(growth.holder()))
                .figure("Before", any -> Quantity.BYTES, HolderGrowth::earlierBytes)
                .figure("Now", any -> Quantity.BYTES, HolderGrowth::laterBytes)
                .figure("Growth", any -> Quantity.BYTES, HolderGrowth::bytes)
                .make();
    }

    public static ReportTable waste(DumpAnalysis dump) {
        return new TableMaker<>(dump.waste())
                .text("Waste", waste -> Wording.capitalised(waste.kind().label()))
                .text("Holder", waste -> waste.holder().brief())
                .count("Count", Waste::count)
                .figure("Size", any -> Quantity.BYTES, Waste::bytes)
                .make();
    }

    /** A sentence for each kind of waste that the dump has. */
    public static String wasteAdvice(DumpAnalysis dump) {
        return dump.waste().stream()
                .map(waste -> waste.kind().advice())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    public static ReportTable objects(String heading, List<HeapObjects.Item> items) {
        return new TableMaker<>(items)
                .text(heading, HeapObjects.Item::type)
                .text("In", item -> item.field().map(Field::name).orElse(""))
                .figure("Shallow", any -> Quantity.BYTES, HeapObjects.Item::shallowBytes)
                .figure("Retained", any -> Quantity.BYTES, HeapObjects.Item::retainedBytes)
                .linking(item -> new ReportTable.Link.ToObject(item.object()))
                .make();
    }
}
