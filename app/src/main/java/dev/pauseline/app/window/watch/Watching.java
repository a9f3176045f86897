package dev.pauseline.app.window.watch;

import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.CaughtIncidents;
import dev.pauseline.app.investigation.CaughtIncidents.Data;
import dev.pauseline.app.investigation.CaughtIncidents.Entry;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.spi.LiveSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.stage.Window;

/** What a window's watchers have caught, now and before its last start. */
public final class Watching {
    final CaughtIncidents store;

    /** Newest first. */
    final ObjectProperty<List<Entry>> entries = new SimpleObjectProperty<>(List.of());

    /** Those for which nothing could be written. */
    private final List<Entry> unlisted = new CopyOnWriteArrayList<>();

    private final Latest<List<Entry>> reading = new Latest<>(entries::set);
    private final Window owner;
    private final Consumer<CaughtIncident> opener;
    private volatile Consumer<Notification> desktop = notification -> {};

    /** The opener shows the minutes of an incident in a tab. */
    public Watching(Window owner, Path settingsFolder, Consumer<CaughtIncident> opener) {
        this.owner = owner;
        this.opener = opener;
        store = new CaughtIncidents(settingsFolder, CaughtIncidents.MOST_BYTES);
        reread();
    }

    /** Where notifications go, from a watcher's thread. Without it they go nowhere. */
    public void notifyThrough(Consumer<Notification> notifier) {
        desktop = notifier;
    }

    /** The runs that the user has seen are no news. */
    public Watcher watch(String name, LiveSource source, List<Timeline> seen) {
        return new Watcher(this, name, source, seen);
    }

    /** Shows while there is something that the user has not seen. */
    public Node banner() {
        return new CaughtBanner(this);
    }

    /** Shows once something has been caught. */
    public Node link() {
        Hyperlink link = Controls.link("Caught incidents…", this::showAll);
        Controls.watch(() -> link.setVisible(!entries.get().isEmpty()), entries);
        return link;
    }

    public void showAll() {
        CaughtDialog.show(owner, this);
        markAllSeen();
    }

    /** One notification for all that one look has found. */
    void announce(List<CaughtIncident> incidents) {
        CaughtIncident worst = worstOf(incidents);
        desktop.accept(new Notification(
                worst.severity(),
                worst.source(),
                worst.sentence() + (incidents.size() > 1 ? " And " + (incidents.size() - 1) + " more." : "")));
    }

    /** The first of the gravest. */
    static CaughtIncident worstOf(List<CaughtIncident> incidents) {
        return incidents.stream()
                .min(Comparator.comparing(CaughtIncident::severity))
                .orElseThrow();
    }

    void addUnlisted(CaughtIncident incident) {
        unlisted.add(0, new Entry(incident, Data.MISSING, true));
    }

    /** For any thread. */
    void reread() {
        Platform.runLater(() -> reading.compute(
                () -> Stream.concat(unlisted.stream(), store.list().stream()).toList()));
    }

    void open(CaughtIncident incident) {
        opener.accept(incident);
        store.markSeen(incident);
        reread();
    }

    /** Not those that have come since the window last showed them. */
    void markAllSeen() {
        List<Entry> shown = entries.get();
        shown.stream().filter(Entry::unseen).map(Entry::incident).forEach(store::markSeen);
        unlisted.replaceAll(entry -> shown.contains(entry) ? new Entry(entry.incident(), entry.data(), false) : entry);
        reread();
    }

    void delete(CaughtIncident incident) {
        store.delete(incident);
        unlisted.removeIf(entry -> entry.incident().equals(incident));
        reread();
    }
}
