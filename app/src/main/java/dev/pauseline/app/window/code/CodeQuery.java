package dev.pauseline.app.window.code;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.report.CodeTable;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the Code page is asked to show.
 *
 * @param only the name of the table's row whose stacks alone are drawn; empty for all
 */
record CodeQuery(
        Timeline timeline,
        TimeRange range,
        CodeTable table,
        Optional<String> only,
        FlameGraph.Direction direction,
        boolean folded,
        String search) {
    /** Wider than a window, so that its boxes are worked out here rather than on the FX thread. */
    private static final int WIDTH = 2500;

    /**
     * The outcome.
     *
     * @param flame empty if there is nothing to draw
     * @param remark what to know about the table, or why it is empty
     */
    record Answer(
            CodeQuery query,
            Profile profile,
            ReportTable rows,
            Optional<Flame> flame,
            double matchingPercent,
            String remark,
            Optional<Remedy> recipe) {
        String ownCode() {
            return CodeText.ownCode(query.timeline());
        }
    }

    Answer answer() {
        Profile profile = table.subject().profile(timeline, range);
        ReportTable rows = table.of(timeline, range, profile);
        if (rows.rows().isEmpty()) {
            return new Answer(
                    this,
                    profile,
                    rows,
                    Optional.empty(),
                    Double.NaN,
                    CodeText.whyEmpty(table, timeline, range),
                    CodeText.recipe(table, timeline));
        }
        Set<String> listed = rows.rows().stream().map(CodeQuery::nameOf).collect(Collectors.toSet());
        CodeQuery met = new CodeQuery(timeline, range, table, only.filter(listed::contains), direction, folded, search);
        Flame flame = Flame.of(met.graph(profile, listed), timeline).searching(search);
        List<Flame.Box> unused = flame.boxes(WIDTH);
        String remark = table == CodeTable.LEAKS
                ? String.join(" ", CodeText.holders(Leaks.of(timeline, range)))
                : CodeText.doubt(table.subject(), profile);
        double matching = flame.search().isEmpty() ? Double.NaN : flame.graph().percentMatching(flame::matches);
        return new Answer(met, profile, rows, Optional.of(flame), matching, remark, Optional.empty());
    }

    private FlameGraph graph(Profile profile, Set<String> listed) {
        if (only.isEmpty() && table != CodeTable.GREW) {
            return new FlameGraph(profile, direction, folded, origin -> true);
        }
        Set<String> drawn = only.map(Set::of).orElse(listed);
        Attribution attribution = Attribution.of(timeline);
        return new FlameGraph(profile, direction, folded, origin -> drawn.contains(table.nameOf(origin, attribution)));
    }

    static String nameOf(ReportTable.Row row) {
        return ((ReportTable.Link.ToStacks) row.link().orElseThrow()).name();
    }

    /** Whether a zoom into the other's graph still means something in this one's. */
    boolean drawsTheSameAs(CodeQuery other) {
        return table == other.table
                && direction == other.direction
                && folded == other.folded
                && only.equals(other.only);
    }
}
