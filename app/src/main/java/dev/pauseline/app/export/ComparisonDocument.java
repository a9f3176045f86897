package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.ComparisonTables;
import dev.pauseline.app.report.KeyFigure;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.StringJoiner;

/** Two runs side by side, each within the range of its viewpoint. */
public record ComparisonDocument(Viewpoint base, Viewpoint other, List<Lane> lanes, Comparison comparison)
        implements Exportable {
    private String name() {
        return base.timeline().name() + " vs " + other.timeline().name();
    }

    @Override
    public Paintable picture() {
        return picture(Picture.USUAL_WIDTH, usualHeight());
    }

    private int usualHeight() {
        return Math.max(
                        Picture.of(base, lanes).height(),
                        Picture.of(other, lanes).height())
                + Heading.HEIGHT / 2;
    }

    public Paintable picture(int width, int height) {
        return new HeadedPicture(heading(), List.of(side("Base", base), side("Other", other)), lanes, width, height);
    }

    private static HeadedPicture.Side side(String role, Viewpoint viewpoint) {
        RunStatistics shown = new RunStatistics(viewpoint.timeline(), viewpoint.range());
        StringJoiner caption = new StringJoiner("  ·  ").add(role);
        for (KeyFigure figure :
                List.of(KeyFigure.THROUGHPUT, KeyFigure.STALLED, KeyFigure.PAUSES, KeyFigure.P99, KeyFigure.MAX)) {
            if (!figure.text(shown).equals(Units.ABSENT)) {
                caption.add(figure.caption() + " " + figure.text(shown));
            }
        }
        return new HeadedPicture.Side(caption.toString(), viewpoint);
    }

    private Heading heading() {
        return new Heading(
                name(),
                "Base: " + headline(base) + ".   Other: " + headline(other) + ".",
                comparison.conclusion().sentence(),
                Severity.NOTE);
    }

    private static String headline(Viewpoint viewpoint) {
        return new RunDigest(
                        new RunStatistics(viewpoint.timeline(), viewpoint.range()), TimeFormat.of(viewpoint.timeline()))
                .headline();
    }

    @Override
    public void writeReport(OutputStream out) throws IOException {
        TablePage page = new TablePage(heading(), base.theme());
        page.add("Figures", ComparisonTables.figures(comparison), "");
        page.add("Charts", picture());
        page.add(
                "Findings",
                ComparisonTables.findings(comparison),
                comparison.findings().isEmpty() ? "Neither run has findings." : "");
        page.add("Remembered sets", ComparisonTables.remsets(comparison), "");
        page.add("Phases that changed most", ComparisonTables.phases(comparison).withoutMinorRows(), "");
        page.add(
                "Settings that differ",
                ComparisonTables.settings(comparison),
                ComparisonTables.settingsNote(comparison).orElse(""));
        page.write(out);
    }
}
