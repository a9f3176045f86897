package dev.pauseline.app.window.dump;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.export.DumpDocument;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.DumpTables;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.code.FlameView;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.export.SeveralRunsExports;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One heap dump: the verdict, over the picture of what keeps what alive, over the tables and the chosen object. */
public final class DumpView extends BorderPane {
    private static final int ALL = Integer.MAX_VALUE;

    private enum Page {
        HOLDERS("Holders"),
        GROWTH("Growth"),
        STACK("Thread that threw"),
        CLASSES("Classes"),
        WASTE("Waste");

        final String label;

        Page(String label) {
            this.label = label;
        }
    }

    private final DumpReport report;
    private final ObservableValue<Theme> theme;
    private final FlameView picture;
    private final ObjectPane object;
    private final ObjectProperty<Page> page;
    private final Map<Page, ReportTableView> tables = new EnumMap<>(Page.class);
    private final TextField search = new TextField();
    private final BorderPane pages = new BorderPane();
    private final SeveralRunsExports exports = new SeveralRunsExports(this, "heap", this::asExported);
    private boolean hasPicture;

    /** The tools go at the end of its first line. */
    public DumpView(DumpReport report, ObservableValue<Theme> theme, List<Node> tools) {
        this.report = report;
        this.theme = theme;
        DumpAnalysis dump = report.analysis();
        picture = new FlameView(theme);
        object = new ObjectPane(report.dump(), this::follow);
        List<Page> offered = Stream.of(Page.values())
                .filter(each -> !tableOf(each).rows().isEmpty())
                .toList();
        page = new SimpleObjectProperty<>(offered.isEmpty() ? Page.CLASSES : offered.get(0));
        search.setId("class-search");
        search.setPromptText("Search classes");
        search.setAccessibleText("Search the classes");
        search.setMinWidth(60);
        search.textProperty().addListener((observed, before, after) -> {
            page.set(Page.CLASSES);
            showPage();
        });
        pages.setTop(Controls.styled(
                Controls.row(new Choices<>(offered, each -> each.label, page), Controls.spacer(), search), "code-bar"));
        Controls.watch(this::showPage, page);

        setTop(header(tools));
        setCenter(dump.isWhole() ? body() : pages);
        report.named().or(() -> dump.holdings().stream().findFirst()).ifPresent(first -> {
            tables.computeIfAbsent(Page.HOLDERS, this::newTable)
                    .control()
                    .getSelectionModel()
                    .select(dump.holdings().indexOf(first));
            object.show(first);
        });
    }

    private Node header(List<Node> tools) {
        HBox line = Controls.styled(
                Controls.row(
                        Controls.label(LogText.oneLine(report.name()), "heading"),
                        Controls.label(report.headline(), "muted"),
                        Controls.spacer()),
                "page-header");
        line.getChildren().addAll(tools);
        Label verdict = Controls.paragraph(LogText.oneLine(report.verdict()), "heading");
        verdict.setId("dump-verdict");
        Severity severity = report.severity();
        VBox words = new VBox(2, verdict);
        report.remarks().forEach(remark -> words.getChildren().add(Controls.paragraph(LogText.oneLine(remark))));
        Node icon = severity != Severity.NOTE
                ? Severities.icon(severity)
                : Controls.icon(report.health() == Health.HEALTHY ? Feather.CHECK_CIRCLE : Feather.HELP_CIRCLE);
        return new VBox(
                line,
                Controls.styled(
                        new HBox(Controls.styled(new StackPane(icon), "dump-icon"), Controls.growing(words)),
                        "verdict-bar",
                        "dump-verdict-bar",
                        Severities.styleClass(severity)));
    }

    private Node body() {
        Label caption = Controls.growing(Controls.label("", "muted"));
        caption.setMaxWidth(Double.MAX_VALUE);
        Hyperlink showAll = Controls.whole(Controls.link("Show all", () -> picture.zoomTo(List.of())));
        Controls.watch(
                () -> {
                    String pointed = picture.pointedAtProperty().get();
                    caption.setText(
                            pointed.isEmpty()
                                    ? DumpReport.PICTURE_MEANING + " Click one to zoom in and see its path."
                                    : pointed);
                    Controls.setShown(showAll, picture.zoomedProperty().get());
                },
                picture.pointedAtProperty(),
                picture.zoomedProperty());
        picture.setOnChosen(node -> node.objects().ifPresent(group -> object.show(group.largest())));
        Background.run(
                () -> report.dump().picture(),
                top -> top.ifPresent(tree -> {
                    picture.show(Flame.of(tree).searching(report.highlight()), true);
                    hasPicture = true;
                }),
                Background::unexpected);
        BorderPane upper = new BorderPane(picture);
        upper.setTop(Controls.styled(Controls.row(caption, showAll, exportMenu()), "flame-caption"));
        SplitPane lower = new SplitPane(pages, object);
        lower.setDividerPosition(0, 0.5);
        SplitPane split = new SplitPane(upper, lower);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPosition(0, 0.36);
        return split;
    }

    private Node exportMenu() {
        MenuButton menu = Controls.whole(
                Controls.styled(new MenuButton("", Controls.icon(Feather.DOWNLOAD)), Styles.FLAT, Tweaks.NO_ARROW));
        menu.setAccessibleText("Export the picture");
        menu.setTooltip(Controls.tooltip(menu.getAccessibleText()));

        menu.getItems()
                .setAll(
                        Controls.menuItem("Copy as Picture", exports::copyPicture),
                        Controls.menuItem("Save as PNG…", exports::savePicture),
                        Controls.menuItem("Save as SVG…", exports::saveSvg));
        return menu;
    }

    private ReportTable tableOf(Page which) {
        DumpAnalysis dump = report.analysis();
        return switch (which) {
            case HOLDERS -> DumpTables.holders(dump);
            case GROWTH -> DumpTables.growth(report);
            case STACK ->
                dump.source().threw().map(DumpTables::stack).orElseGet(() -> new ReportTable(List.of(), List.of()));
            case CLASSES -> DumpTables.classes(dump, search.getText(), ALL);
            case WASTE -> DumpTables.waste(dump);
        };
    }

    private void showPage() {
        ReportTableView table = tables.computeIfAbsent(page.get(), this::newTable);
        table.show(tableOf(page.get()));
        pages.setCenter(table.control());
        pages.setBottom(
                page.get() == Page.WASTE
                        ? Controls.paragraph(DumpTables.wasteAdvice(report.analysis()), "page-note")
                        : null);
    }

    private ReportTableView newTable(Page which) {
        ReportTableView table = ReportTableView.ofNames(which.label, "No class has such a name.");
        table.control().setId("dump-" + which.name().toLowerCase(Locale.ROOT));
        table.control().setMinHeight(0);
        table.control().setOnOpen(row -> row.link().ifPresent(this::follow));
        return table;
    }

    private void follow(ReportTable.Link link) {
        if (link instanceof ReportTable.Link.ToHolder holder) {
            object.show(report.analysis().holdings().get(holder.place()));
        } else if (link instanceof ReportTable.Link.ToObject one) {
            object.show(one.object());
        } else if (link instanceof ReportTable.Link.ToInstances type) {
            object.showInstancesOf(type.className());
        }
    }

    public Exporter exporter() {
        return exports;
    }

    private SeveralRunsExports.Snapshot asExported() {
        DumpDocument document = new DumpDocument(
                report, theme.getValue(), hasPicture ? picture.flame().zoom() : List.of(), Picture.USUAL_WIDTH);
        return new SeveralRunsExports.Snapshot(report.name(), () -> document, Optional.of(document::writeCsv));
    }
}
