package dev.pauseline.app.window.statistics;

import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** One table of statistics, whose rows are computed off the FX thread. */
final class Sheet<T> {
    final String title;
    final DataTable<T> table;

    private final Predicate<Timeline> hasData;
    private final Function<RunStatistics, List<T>> rows;
    private final Latest<List<T>> latest;

    Sheet(String title, Predicate<Timeline> hasData, Function<RunStatistics, List<T>> rows) {
        this.title = title;
        this.hasData = hasData;
        this.rows = rows;
        table = new DataTable<>("Statistics: " + title, "Nothing in the visible range.");
        table.setId("statistics-table");
        latest = new Latest<>(table::setRows);
    }

    boolean hasData(Timeline timeline) {
        return hasData.test(timeline);
    }

    void refresh(RunStatistics statistics) {
        latest.compute(() -> rows.apply(statistics));
    }
}
