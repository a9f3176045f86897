package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The tenuring table as a heat map of surviving bytes by age. */
final class TenuringLane extends Lane {

    TenuringLane() {
        super(
                "tenuring",
                "Tenuring",
                LaneGroup.ALLOCATION,
                "Surviving bytes by age. A threshold that falls to 1 promotes objects before they can die young.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.scavenges(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.samples(TenuringField.class).has(TenuringField.THRESHOLD)
                || timeline.samples(TenuringField.class).has(TenuringField.AGE_1);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*,gc+age=trace", "-XX:+PrintTenuringDistribution");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<TenuringField> tables = view.timeline().samples(TenuringField.class);
        Columns columns = view.columns(tables);
        int[] rows = columns.pick(column -> Math.max(column.from(), tables.highest(TenuringField.AGE_1, column)));
        int oldest = 4;
        double most = 0;
        for (int row : rows) {
            for (int age = 1; age <= TenuringField.OLDEST_AGE; age++) {
                double bytes = tables.get(TenuringField.ofAge(age), row);
                most = bytes > most ? bytes : most;
                oldest = bytes > 0 || tables.get(TenuringField.THRESHOLD, row) >= age ? Math.max(oldest, age) : oldest;
            }
        }
        drawing.yScale(ages(oldest));
        if (tables.has(TenuringField.AGE_1)) {
            drawCells(drawing, tables, rows, most);
            drawing.note("strongest colour: " + Units.bytes(most));
        } else {
            drawing.note("this source gives no sizes by age");
        }
        SeriesPlot plot = SeriesPlot.of(drawing, tables);
        plot.line(plot.layer("Threshold", Hue.INK, Style.LINE, row -> tables.get(TenuringField.THRESHOLD, row)));
        for (int row : rows) {
            drawing.target(
                    tables.time(row),
                    tables.time(row),
                    oldest / 2.0,
                    tables.eventId(row),
                    () -> tip(view, tables, row));
        }
    }

    private static Scale ages(int oldest) {
        int step = oldest > 6 ? 4 : 2;
        List<Scale.Tick> ticks = new ArrayList<>();
        for (int age = 1; age <= oldest; age += step) {
            ticks.add(new Scale.Tick(age, "age " + age));
        }
        return new Scale(0.5, oldest + 0.5, false, ticks);
    }

    /** A table holds until the next. Colour goes by square root, as age 1 is usually far the largest. */
    private static void drawCells(Drawing drawing, Samples<TenuringField> tables, int[] rows, double most) {
        Series series = drawing.series("Surviving bytes", Hue.AZURE, Style.SOLID);
        for (int i = 0; i < rows.length; i++) {
            double until = i + 1 < rows.length
                    ? tables.time(rows[i + 1])
                    : drawing.view().timeline().span().to();
            for (int age = 1; age <= TenuringField.OLDEST_AGE; age++) {
                double bytes = tables.get(TenuringField.ofAge(age), rows[i]);
                if (bytes > 0) {
                    drawing.cell(
                            series,
                            tables.time(rows[i]),
                            until,
                            age - 0.5,
                            age + 0.5,
                            0.08 + 0.92 * Math.sqrt(bytes / most));
                }
            }
        }
    }

    private static Tip tip(LaneView view, Samples<TenuringField> tables, int row) {
        Tip tip = new Tip("Tenuring", view.time(tables.time(row)))
                .add("Threshold", Quantity.COUNT, tables.get(TenuringField.THRESHOLD, row))
                .add("Desired survivor size", Quantity.BYTES, tables.get(TenuringField.DESIRED_SURVIVOR_BYTES, row));
        for (int age = 1; age <= TenuringField.OLDEST_AGE; age++) {
            double bytes = tables.get(TenuringField.ofAge(age), row);
            tip.add("Age " + age, Quantity.BYTES, bytes > 0 ? bytes : Double.NaN);
        }
        return tip;
    }
}
