package dev.pauseline.app.window.dump;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.DumpTables;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.model.code.TypeNames;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.heapgraph.holders.HeapObjects;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.text.Units;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One holder, object or class of a dump: the path from a root, and what is kept alive. Each row leads on to its object. */
final class ObjectPane extends BorderPane {
    private static final int MOST_ROWS_IN_VIEW = 14;

    private record Content(String title, String detail, List<ReportTable> tables) {}

    private final Optional<HeapObjects> objects;
    private final Consumer<ReportTable.Link> follow;
    private final Latest<Content> latest = new Latest<>(this::open);
    private final Deque<Content> visited = new ArrayDeque<>();
    private final Label title = Controls.label("", "object-title");
    private final Button back = Controls.iconButton("Back", Feather.ARROW_LEFT, this::goBack);

    ObjectPane(HeapDump dump, Consumer<ReportTable.Link> follow) {
        this.objects = dump.objects();
        this.follow = follow;
        setId("dump-object");
        title.setId("object-title");
        back.setDisable(true);
        setTop(Controls.styled(Controls.row(back, title), "code-bar"));
        setMinSize(0, 0);
    }

    void show(Holding holding) {
        List<ReportTable> tables = new ArrayList<>(List.of(DumpTables.path(holding.path())));
        holding.thread().map(DumpTables::stack).ifPresent(tables::add);
        int last = holding.path().get(holding.path().size() - 1).object();
        latest.compute(() -> {
            objects.map(all -> keptAlive(all, last)).ifPresent(tables::add);
            return new Content(holding.holder().name(), holding.sentence(), tables);
        });
    }

    void show(int object) {
        if (objects.isEmpty()) {
            showNoObjects();
        } else if (object != HeapGraph.NONE) {
            HeapObjects all = objects.get();
            latest.compute(() -> {
                HeapObjects.Item item = all.item(object);
                return new Content(
                        item.type(),
                        "This one takes " + Units.bytes((double) item.shallowBytes()) + ", and retains "
                                + Units.bytes((double) item.retainedBytes()) + ".",
                        List.of(DumpTables.path(all.pathTo(object)), keptAlive(all, object)));
            });
        }
    }

    void showInstancesOf(String className) {
        objects.ifPresentOrElse(
                all -> latest.compute(
                        () -> new Content(className, "", List.of(table("Its objects", all.instancesOf(className))))),
                this::showNoObjects);
    }

    private void showNoObjects() {
        Notice.show(this, "Only the analysis of this dump was saved. Open the dump itself to look at single objects.");
    }

    private static ReportTable keptAlive(HeapObjects all, int object) {
        return table(
                "This " + TypeNames.withoutPackage(all.item(object).type()) + " keeps alive", all.keptAliveBy(object));
    }

    private static ReportTable table(String heading, HeapObjects.Items items) {
        int listed = items.largest().size();
        return DumpTables.objects(
                heading
                        + (items.count() > listed
                                ? ": the largest " + listed + " of " + Units.count(items.count())
                                : ""),
                items.largest());
    }

    private void open(Content content) {
        visited.push(content);
        lay(content);
    }

    private void goBack() {
        visited.pop();
        lay(visited.element());
    }

    private void lay(Content content) {
        back.setDisable(visited.size() < 2);
        title.setText(LogText.oneLine(content.title));
        VBox column = new VBox();
        if (!content.detail.isEmpty()) {
            column.getChildren().add(Controls.paragraph(LogText.oneLine(content.detail), "page-note"));
        }
        for (ReportTable table : content.tables) {
            if (!table.rows().isEmpty()) {
                ReportTableView rows =
                        ReportTableView.ofNames(table.columns().get(0).heading(), "");
                rows.show(table);
                rows.control().setOnOpen(row -> row.link().ifPresent(follow));
                rows.control().fitHeightTo(Math.min(table.rows().size(), MOST_ROWS_IN_VIEW));
                column.getChildren().add(rows.control());
            }
        }
        setCenter(Controls.scrolling(column));
    }
}
