package dev.pauseline.app.export;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.DumpTables;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.Holding;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/**
 * A heap dump as a picture and as an HTML page.
 *
 * @param zoom of the picture, as in a {@link Flame}
 */
public record DumpDocument(DumpReport report, Theme theme, List<String> zoom, int width) implements Exportable {
    private static final int MOST_CLASSES = 50;

    @Override
    public Paintable picture() {
        return new DominatorPicture(Optional.of(heading()), flame(), theme, width);
    }

    private Optional<Flame> flame() {
        return report.dump()
                .picture()
                .map(top -> Flame.of(top).searching(report.highlight()).zoomedTo(zoom));
    }

    private Heading heading() {
        return new Heading(report.name(), report.headline(), report.verdict(), report.severity());
    }

    public void writeCsv(OutputStream out) throws IOException {
        TableCsv.write(DumpTables.bareClasses(report.analysis()), out);
    }

    @Override
    public void writeReport(OutputStream out) throws IOException {
        DumpAnalysis dump = report.analysis();
        TablePage page = new TablePage(heading(), theme);
        report.remarks().forEach(remark -> page.say("", remark));
        if (dump.isWhole()) {
            page.add(
                    "What keeps what alive",
                    new DominatorPicture(Optional.empty(), flame(), theme, ReportCharts.WIDTH));
        }
        dump.source().threw().ifPresent(thread -> page.add("The thread that threw", DumpTables.stack(thread), ""));
        page.add("Growth", DumpTables.growth(report), "");
        for (Holding suspect : dump.suspects()) {
            page.say("Suspect: " + suspect.holder().name(), suspect.sentence() + " " + suspect.advice() + ".");
            page.add("", DumpTables.path(suspect.path()), "");
            suspect.thread()
                    .filter(thread -> !thread.ranOutOfMemory())
                    .ifPresent(thread -> page.add("", DumpTables.stack(thread), ""));
        }
        page.add("The largest holders", DumpTables.holders(dump), "");
        page.add("Waste", DumpTables.waste(dump), DumpTables.wasteAdvice(dump));
        page.add("The largest classes", DumpTables.classes(dump, "", MOST_CLASSES), "");
        page.write(out);
    }
}
