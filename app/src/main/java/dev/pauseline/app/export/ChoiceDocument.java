package dev.pauseline.app.export;

import static java.util.stream.Collectors.joining;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.pauses.ComparedPercentiles;
import dev.pauseline.app.report.ChoiceTable;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.compare.Contender;
import dev.pauseline.model.findings.Severity;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Three or more runs: the verdict, one table and one chart of percentiles. */
public record ChoiceDocument(Choice choice, Theme theme, LaneSettings settings) implements Exportable {
    private static final int CHART_HEIGHT = 560;

    public ChoiceDocument(Choice choice, Theme theme) {
        this(choice, theme, new ComparedPercentiles(List::of).onLogScale());
    }

    @Override
    public Paintable picture() {
        return picture(Picture.USUAL_WIDTH, ChoicePicture.usualHeight(ChoiceTable.of(choice)));
    }

    public Paintable picture(int width, int height) {
        return new ChoicePicture(
                heading(choice.verdict()),
                choice.price(),
                ChoiceTable.of(choice),
                ChoiceTable.note(choice),
                chart(width, height));
    }

    private Picture chart(int width, int height) {
        Timeline first = choice.contenders().get(0).run().timeline();
        Lane lane = new ComparedPercentiles(() -> ComparedPercentiles.curvesOf(choice));
        return new Picture(Viewpoint.of(first, first.span(), theme).with(settings), List.of(lane), width, height);
    }

    private Heading heading(String verdict) {
        return new Heading(
                choice.contenders().stream().map(Contender::name).collect(joining(" vs ")),
                "Warm-up is left out of each run.",
                verdict,
                choice.outcome() == Choice.Outcome.WINNER ? Severity.NOTE : Severity.WARNING);
    }

    @Override
    public void writeReport(OutputStream out) throws IOException {
        TablePage page = new TablePage(heading(choice.verdict() + " " + choice.price()), theme);
        page.add("Figures", ChoiceTable.of(choice), ChoiceTable.note(choice));
        page.add("Chart", new ChoicePicture.Chart(chart(Picture.USUAL_WIDTH, CHART_HEIGHT)));
        page.write(out);
    }
}
