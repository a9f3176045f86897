package dev.pauseline.app.window.watch;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.CaughtIncidents;
import dev.pauseline.app.investigation.CaughtIncidents.Data;
import dev.pauseline.app.investigation.CaughtIncidents.Entry;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.text.Units;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** One line below all tabs with the worst of what the user has not seen yet. It outlasts notifications and restarts. */
final class CaughtBanner extends HBox {
    private final Watching watching;

    CaughtBanner(Watching watching) {
        this.watching = watching;
        setId("caught");
        Controls.watch(this::fill, watching.entries);
    }

    private void fill() {
        List<Entry> unseen =
                watching.entries.get().stream().filter(Entry::unseen).toList();
        Controls.setShown(this, !unseen.isEmpty());
        List<Entry> fresh = unseen.stream()
                .filter(entry -> entry.data() != Data.DELETED_FOR_ROOM)
                .toList();
        getStyleClass().setAll("row", "banner");
        getChildren().clear();
        if (!fresh.isEmpty()) {
            showWorst(fresh);
        }
        if (fresh.size() < unseen.size()) {
            getChildren()
                    .add(Controls.whole(Controls.label("To stay within " + Units.bytes(CaughtIncidents.MOST_BYTES)
                            + ", the data of " + Units.count(unseen.size() - fresh.size(), "older incident")
                            + " was deleted.")));
        }
        getChildren()
                .addAll(
                        Controls.whole(Controls.link("Show all", watching::showAll)),
                        Controls.iconButton("Dismiss", Feather.X, watching::markAllSeen));
    }

    private void showWorst(List<Entry> fresh) {
        CaughtIncident worst =
                Watching.worstOf(fresh.stream().map(Entry::incident).toList());
        Controls.styled(this, worst.severity() == Severity.NOTE ? "plain" : Severities.styleClass(worst.severity()));
        Label count = Controls.whole(Controls.label(fresh.size() == 1 ? "Caught" : fresh.size() + " caught", "strong"));
        count.setGraphic(Severities.icon(worst.severity()));
        Label sentence = Controls.growing(
                Controls.label(TimeFormat.local(worst.at()) + " · " + worst.source() + " · " + worst.sentence()));
        sentence.setMaxWidth(Double.MAX_VALUE);
        sentence.setTooltip(Controls.tooltip(worst.sentence()));
        getChildren().addAll(count, sentence);
        boolean kept = fresh.stream().anyMatch(entry -> entry.incident().equals(worst) && entry.data() == Data.KEPT);
        getChildren()
                .add(Controls.whole(
                        kept
                                ? Controls.link("Open its minutes", () -> watching.open(worst))
                                : Controls.label("Its minutes could not be kept.", "strong")));
    }
}
