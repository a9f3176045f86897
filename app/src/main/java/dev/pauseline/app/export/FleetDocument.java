package dev.pauseline.app.export;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.lanes.Strip;
import dev.pauseline.app.chart.paint.StripPainter;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.fleet.EndToEnd;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.Member;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The overview of a fleet. The picture of a fleet of one is its runs end to end. */
public record FleetDocument(String name, Fleet fleet, Theme theme, TimeFormat.Mode mode) implements Exportable {
    private static final int STRIP_WIDTH = 320;
    private static final int STRIP_HEIGHT = 36;

    /** Each takes a large chart. */
    private static final int MOST_END_TO_END = 5;

    @Override
    public Paintable picture() {
        Optional<EndToEnd> only =
                fleet.members().size() == 1 ? EndToEnd.of(fleet.members().get(0)) : Optional.empty();
        return only.map(runs -> RestartsDocument.ofWhole(runs, theme, mode).picture())
                .orElseGet(() -> new FleetPicture(name, fleet, theme, mode));
    }

    public void writeCsv(OutputStream out) throws IOException {
        TableCsv.write(FleetTable.bare(fleet), out);
    }

    @Override
    public void writeReport(OutputStream out) throws IOException {
        TablePage page = new TablePage(
                new Heading(name, FleetText.headline(fleet), FleetText.verdict(fleet), fleet.concern()), theme);
        TimeFormat time = new TimeFormat(fleet.clock().axis(), mode);
        page.add("", table(time), time.title() + ". " + Strip.MEANING);
        int charts = 0;
        for (Member member : fleet.members()) {
            if (member.runs().size() > 1) {
                Optional<EndToEnd> joined = charts++ < MOST_END_TO_END ? EndToEnd.of(member) : Optional.empty();
                joined.ifPresent(runs -> page.add(
                        "The runs of " + member.name(),
                        RestartsDocument.ofWhole(runs, theme, mode).picture()));
                page.add(
                        joined.isPresent() ? "" : "The runs of " + member.name(),
                        FleetTable.runs(member),
                        FleetText.endingsNote(member));
            }
        }
        page.write(out);
    }

    /** The sentences share a cell, and the small chart comes last. */
    private TablePage.Table table(TimeFormat time) {
        ReportTable table = FleetTable.of(fleet);
        int figures = table.columns().size() - FleetTable.SENTENCE_COLUMNS;
        List<TablePage.Cell> headings = new ArrayList<>(TablePage.headings(table, figures + 1));
        headings.add(image(
                time.title(), StripPainter.AXIS_HEIGHT, painter -> painter.paintAxis(Strip.rangeOf(fleet), time)));
        List<Strip> strips = Strip.of(fleet);
        List<TablePage.Row> rows = new ArrayList<>();
        for (int i = 0; i < strips.size(); i++) {
            Strip strip = strips.get(i);
            ReportTable.Row row = table.rows().get(i);
            List<TablePage.Cell> cells = new ArrayList<>(TablePage.cells(table, row, figures));
            cells.add(new TablePage.Cell(String.join(" ", FleetTable.sentences(row)), "words sentences", ""));
            cells.add(image("Heap and pauses", STRIP_HEIGHT, painter -> painter.paint(strip, STRIP_HEIGHT)));
            rows.add(new TablePage.Row(fleet.concern(fleet.members().get(i)).id(), cells));
        }
        return new TablePage.Table(headings, rows);
    }

    /** As SVG, hundreds of these would make the page slow to open. */
    private TablePage.Cell image(String description, int height, Consumer<StripPainter> paint) {
        byte[] png = ChartImage.png(new SmallChart(STRIP_WIDTH, height, theme, paint), 2);
        return new TablePage.Cell(description, "", Base64.getEncoder().encodeToString(png));
    }

    private record SmallChart(int width, int height, Theme theme, Consumer<StripPainter> content) implements Paintable {
        @Override
        public void paint(Graphics2D g2) {
            g2.setColor(theme.background());
            g2.fillRect(0, 0, width, height);
            content.accept(new StripPainter(g2, theme, width));
        }
    }
}
