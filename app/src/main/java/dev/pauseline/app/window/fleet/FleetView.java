package dev.pauseline.app.window.fleet;

import dev.pauseline.app.chart.lanes.Strip;
import dev.pauseline.app.export.FleetDocument;
import dev.pauseline.app.export.RestartsDocument;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.export.SeveralRunsExports;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.fleet.EndToEnd;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.Member;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The overview of several runs: the table of the fleet, or the runs of one of its members end to end. */
public final class FleetView extends BorderPane {
    /** What the menus can do with the page on show. */
    public record Page(Exporter exporter, Optional<RunView> charts, Optional<Runnable> wayUp) {}

    private record Judged(Fleet fleet, ReportTable table, List<Strip> strips) {
        static Judged of(List<Timeline> runs) {
            Fleet fleet = Fleet.of(runs);
            return new Judged(fleet, FleetTable.of(fleet), Strip.of(fleet));
        }
    }

    private final Supplier<String> name;
    private final Settings settings;
    private final FleetActions actions;
    private final FleetPage fleetPage;
    private final ObjectProperty<Optional<Page>> page = new SimpleObjectProperty<>(Optional.empty());
    private final Latest<Judged> judging = new Latest<>(this::show);
    private final Latest<Optional<EndToEnd>> joining = new Latest<>(this::showJoined);
    private List<Timeline> runs = List.of();
    private @Nullable Fleet fleet;

    /** The first run of the member whose runs are shown end to end. */
    private @Nullable RunId inspected;

    private @Nullable RestartsPage restartsPage;

    public FleetView(Supplier<String> name, Settings settings, FleetActions actions) {
        this.name = name;
        this.settings = settings;
        this.actions = actions;
        fleetPage = new FleetPage(settings, actions, this::inspect);
        setCenter(Controls.label("Checking the runs…", "heading"));
        judging.onFailure(() -> {
            setCenter(Controls.label("The runs could not be checked.", "heading"));
            page.set(Optional.empty());
        });
    }

    /** Empty until the runs have been judged. */
    public ReadOnlyObjectProperty<Optional<Page>> pageProperty() {
        return page;
    }

    /** Judges them in the background, unless they are those on show. */
    public void show(List<Timeline> latest) {
        if (!latest.equals(runs)) {
            runs = latest;
            judging.compute(() -> Judged.of(latest));
        }
    }

    private void show(Judged judged) {
        fleet = judged.fleet();
        fleetPage.show(fleet, judged.table(), judged.strips());
        if (fleet.members().size() == 1) {
            joinRunsOf(fleet.members().get(0));
        } else {
            inspectedMember().ifPresentOrElse(this::joinRunsOf, this::showTable);
        }
    }

    private Optional<Member> inspectedMember() {
        return Stream.ofNullable(fleet)
                .flatMap(shown -> shown.members().stream())
                .filter(member -> inspected != null
                        && inspected
                                .findIn(List.of(member.runs().get(0).timeline()))
                                .isPresent())
                .findFirst();
    }

    private void inspect(Member member) {
        inspected = member.runs().get(0).timeline().id();
        joinRunsOf(member);
    }

    private void joinRunsOf(Member member) {
        joining.compute(() -> EndToEnd.of(member));
    }

    private void showTable() {
        inspected = null;
        restartsPage = null;
        setCenter(fleetPage);
        page.set(Optional.of(new Page(
                new SeveralRunsExports(this, "overview", () -> {
                    FleetDocument document = document();
                    return new SeveralRunsExports.Snapshot(name.get(), () -> document, Optional.of(document::writeCsv));
                }),
                Optional.empty(),
                Optional.empty())));
    }

    private FleetDocument document() {
        return new FleetDocument(
                name.get(),
                Objects.requireNonNull(fleet),
                settings.themeProperty().get(),
                settings.timeModeProperty().get());
    }

    /** A read can go on to other members while one is being joined. */
    private void showJoined(Optional<EndToEnd> joined) {
        boolean alone = Objects.requireNonNull(fleet).members().size() == 1;
        if (joined.isEmpty() || (!alone && inspected == null)) {
            showTable();
            return;
        }
        Optional<Runnable> wayUp = alone ? Optional.empty() : Optional.of(this::showTable);
        RestartsPage shown = restartsPage != null && restartsPage.isOf(joined.get())
                ? restartsPage
                : new RestartsPage(joined.get(), settings, actions);
        restartsPage = shown;
        shown.show(joined.get(), wayUp);
        setCenter(shown);
        page.set(Optional.of(new Page(
                new SeveralRunsExports(this, "runs", () -> {
                    RestartsDocument document = shown.document();
                    return new SeveralRunsExports.Snapshot(
                            document.runs().member().name(), () -> document, Optional.of(document::writeCsv));
                }),
                Optional.of(shown.view()),
                wayUp)));
    }
}
