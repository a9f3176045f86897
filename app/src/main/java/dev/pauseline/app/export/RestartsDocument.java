package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.EndToEnd;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The runs of one pod or file on one axis. The viewpoint is one of their joined timeline. */
public record RestartsDocument(EndToEnd runs, Viewpoint viewpoint, List<Lane> lanes) implements Exportable {

    static RestartsDocument ofWhole(EndToEnd runs, Theme theme, TimeFormat.Mode mode) {
        Timeline joined = runs.timeline();
        return new RestartsDocument(
                runs,
                Viewpoint.of(joined, Viewpoint.wholeRun(joined), theme)
                        .judgedBy(runs.diagnosis())
                        .withTimeAs(mode),
                Lanes.endToEnd(joined));
    }

    @Override
    public Paintable picture() {
        return new HeadedPicture(
                heading(),
                List.of(new HeadedPicture.Side("", viewpoint)),
                lanes,
                Picture.USUAL_WIDTH,
                Picture.of(viewpoint, lanes).height());
    }

    private Heading heading() {
        Member member = runs.member();
        return new Heading(
                member.name(),
                Units.count(member.runs().size(), "run") + " · "
                        + viewpoint
                                .time()
                                .format(viewpoint
                                        .range()
                                        .clippedTo(runs.timeline().span())),
                FleetText.verdict(member),
                member.severity().orElse(Severity.NOTE));
    }

    public void writeCsv(OutputStream out) throws IOException {
        TableCsv.write(FleetTable.runs(runs.member()), out);
    }

    @Override
    public void writeReport(OutputStream out) throws IOException {
        TablePage page = new TablePage(heading(), viewpoint.theme());
        page.add("Runs", FleetTable.runs(runs.member()), FleetText.endingsNote(runs.member()));
        page.add("Charts", picture());
        page.write(out);
    }
}
