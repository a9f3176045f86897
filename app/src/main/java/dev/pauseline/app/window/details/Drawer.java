package dev.pauseline.app.window.details;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.code.CodePane;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.export.Exports;
import dev.pauseline.app.window.statistics.StatisticsPane;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.remedies.Culprit;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.text.Units;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The pages below the charts. Shut, it is one line of titles, and it can fill the window. A page is built when it is first opened. */
public final class Drawer extends BorderPane {
    private static final double LEAST_OPEN_HEIGHT = 120;
    private static final double USUAL_OPEN_HEIGHT = 320;
    private static final double LEAST_SHARE_OF_CHARTS = 0.55;

    /** Below this width, the charts' controls show only their icons. */
    private static final double ROOMY_WIDTH = 1240;

    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    public enum Page {
        FINDINGS("Findings"),
        CODE("Code"),
        EVENTS("Events"),
        STATISTICS("Statistics"),
        LINES("Log lines"),
        JVM("JVM"),
        PROBLEMS("Log problems");

        private final String title;

        Page(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private final RunView view;
    private final RunFindings findings;
    private final Exports exports;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty filling = new SimpleBooleanProperty();
    private final Map<Page, ToggleButton> titles = new EnumMap<>(Page.class);
    private final Map<Page, DrawerPage> pages = new EnumMap<>(Page.class);
    private final HBox strip = Controls.styled(new HBox(), "drawer-strip");
    private final HBox tools = Controls.row();
    private final Button handle = Controls.iconButton("Open or shut the drawer", Feather.CHEVRON_UP, this::toggle);
    private final Button fill =
            Controls.iconButton("Fill the window with this page", Feather.MAXIMIZE_2, this::toggleFilling);
    private final Button back = Controls.button("Back to the charts", Feather.MINIMIZE_2, this::showCharts);
    private final SplitPane split = new SplitPane();
    private Page current = Page.FINDINGS;

    public Drawer(RunView view, RunFindings findings, Exports exports) {
        this.view = view;
        this.findings = findings;
        this.exports = exports;

        for (Page page : Page.values()) {
            ToggleButton title = Controls.whole(Controls.styled(new ToggleButton(page.title), "page-title"));
            title.setId("page-" + page.name());
            title.setContentDisplay(ContentDisplay.RIGHT);
            title.setOnAction(event -> titleClicked(page));
            titles.put(page, title);
            strip.getChildren().add(title);
        }
        strip.getChildren().addAll(fill, handle, Controls.growing(tools), back);
        fill.setId("fill-window");
        back.setId("back-to-charts");
        back.setTooltip(Controls.tooltip("Escape"));
        // Tables and lists would keep Escape to themselves. A zoomed flame graph may.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getTarget() instanceof Control) {
                backOnEscape(key);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::backOnEscape);
        tools.setMinWidth(0);
        tools.setPrefWidth(0);
        Controls.watch(
                () -> strip.pseudoClassStateChanged(NARROW, getWidth() > 0 && getWidth() < ROOMY_WIDTH),
                widthProperty());
        setTop(strip);
        setMinWidth(0);
        getStyleClass().add("drawer");
        split.setOrientation(Orientation.VERTICAL);
        SplitPane.setResizableWithParent(this, false);
        Controls.watch(this::countFindings, view.diagnosisProperty());
        Controls.watch(this::countProblems, view.timelineProperty());
        Controls.watch(
                this::refresh,
                view.timelineProperty(),
                view.restingRangeProperty(),
                view.timeModeProperty(),
                view.selectionProperty());
    }

    /** The charts with this drawer under them. Their controls share its strip. */
    public Node below(Node charts, Node controls) {
        strip.getChildren().add(controls);
        split.getItems().setAll(this);
        Controls.watch(
                () -> {
                    split.getItems().remove(charts);
                    if (!filling.get()) {
                        split.getItems().add(0, charts);
                    }
                    Controls.setShown(controls, !filling.get());
                    Controls.setShown(back, filling.get());
                },
                filling);
        Controls.watch(this::openOrShut, open, filling);
        return split;
    }

    public void toggle() {
        showCharts();
        open.set(!open.get());
    }

    /** Gives the current page the place of the charts and the inspector too, or gives it back. */
    public void toggleFilling() {
        filling.set(!filling.get());
        focus(current);
    }

    /** Ends the filling of the window. */
    public void showCharts() {
        filling.set(false);
    }

    public void show(Page page) {
        current = page;
        open.set(true);
        showCurrent();
    }

    /** Shows a page, and gives it the keyboard. */
    public void focus(Page page) {
        show(page);
        // A page that is new to the scene has no inner controls until it is styled.
        applyCss();
        page().focus();
    }

    public void showFinding(Finding finding) {
        showFindingsAt(finding.id());
    }

    /** Goes to the time of a culprit's deed, and shows its stacks. */
    public void showCulprit(Culprit culprit) {
        view.zoomAround(culprit.range());
        if (culprit.subject() == Subject.ALLOCATIONS) {
            view.bringUp("sites");
        }
        show(Page.CODE);
        ((CodePage) page())
                .content()
                .show(culprit.subject(), culprit.line().frame().method());
    }

    public void showSizing() {
        showFindingsAt(FindingsPage.SIZING);
    }

    /** Shows which rules passed, and which lacked their data. */
    public void showOtherRules() {
        showFindingsAt(FindingsPage.OTHER_RULES);
    }

    private void showFindingsAt(String key) {
        show(Page.FINDINGS);
        ((FindingsPage) page()).choose(key);
    }

    public void focusFilter() {
        show(Page.EVENTS);
        ((EventsPage) page()).focusFilter();
    }

    private void backOnEscape(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && filling.get()) {
            key.consume();
            showCharts();
        }
    }

    private void titleClicked(Page page) {
        if (open.get() && page == current) {
            toggle();
        } else {
            show(page);
        }
    }

    private void openOrShut() {
        setMinHeight(open.get() ? LEAST_OPEN_HEIGHT : USE_PREF_SIZE);
        setMaxHeight(open.get() ? Double.MAX_VALUE : USE_PREF_SIZE);
        double height = split.getHeight();
        split.setDividerPosition(
                0,
                !open.get() ? 1 : height > 0 ? Math.max(LEAST_SHARE_OF_CHARTS, 1 - USUAL_OPEN_HEIGHT / height) : 0.7);
        handle.setGraphic(Controls.icon(open.get() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
        Controls.setShown(fill, open.get() && !filling.get());
        showCurrent();
    }

    private void showCurrent() {
        titles.forEach((page, title) -> title.setSelected(open.get() && page == current));
        setCenter(open.get() ? page().content() : null);
        tools.getChildren().clear();
        if (open.get()) {
            tools.getChildren().addAll(page().tools());
        }

        refresh();
    }

    private void refresh() {
        if (open.get()) {
            page().refresh();
        }
    }

    private DrawerPage page() {
        return pages.computeIfAbsent(current, page -> switch (page) {
            case FINDINGS -> new FindingsPage(view, findings);
            case CODE -> new CodePage(new CodePane(view, exports));
            case EVENTS -> new EventsPage(view);
            case STATISTICS -> new StatisticsPage(new StatisticsPane(view, exports::laneMenu));
            case LINES -> new LinesPage(view);
            case JVM -> new JvmPage(view);
            case PROBLEMS -> new ProblemsPage(view);
        });
    }

    private void countFindings() {
        List<Incident> incidents =
                findings.diagnosis().map(Diagnosis::incidents).orElse(List.of());
        if (incidents.isEmpty()) {
            setBadge(
                    Page.FINDINGS,
                    findings.diagnosis()
                            .map(diagnosis -> diagnosis.notes().size())
                            .orElse(0),
                    "neutral");
        } else {
            setBadge(
                    Page.FINDINGS,
                    incidents.size(),
                    Severities.styleClass(incidents.get(0).severity()));
        }
    }

    private void countProblems() {
        Diagnostics diagnostics = view.timeline().diagnostics();
        long warnings = diagnostics.warnings().size();
        setBadge(Page.PROBLEMS, warnings + diagnostics.notUnderstood(), warnings > 0 ? "warning" : "neutral");
    }

    private void setBadge(Page page, long count, String styleClass) {
        ToggleButton title = Objects.requireNonNull(titles.get(page));
        Label badge = Controls.label(Units.count(count), "badge", styleClass);
        title.setGraphic(count == 0 ? null : badge);
        title.setAccessibleText(count == 0 ? page.title : page.title + ", " + badge.getText());
    }
}
