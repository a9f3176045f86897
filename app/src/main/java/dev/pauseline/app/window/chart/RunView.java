package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.pauses.PauseLanes;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;

/** What the user is looking at in one run. Charts, tables and the inspector all watch it, which links them. */
public final class RunView {
    private static final double SHORTEST_SECONDS = 1e-4;
    private static final double FEWEST_PAUSES = 4;
    private static final Duration REST = Duration.millis(200);

    private final ObjectProperty<Timeline> timeline;
    private final ObjectProperty<TimeRange> range;
    private final ObjectProperty<TimeRange> restingRange;
    private final ObjectProperty<Optional<Event>> selection = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Lane>> lanes;
    private final ObjectProperty<LaneSettings> settings = new SimpleObjectProperty<>(LaneSettings.DEFAULT);
    private final ObjectProperty<TimeFormat.Mode> timeMode = new SimpleObjectProperty<>(TimeFormat.Mode.CLOCK);
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    private final ObjectProperty<Optional<Lane>> broughtUp = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Diagnosis>> diagnosis = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Note>> notes = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Assumptions> assumptions = new SimpleObjectProperty<>(Assumptions.NONE);
    private final SimpleBooleanProperty following = new SimpleBooleanProperty(true);

    /** How much of the end of a growing run is shown while following; NaN for all of it. */
    private double followedLength = Double.NaN;

    private boolean lanesChosen;
    private double leastWhole;
    private boolean led;

    public RunView(Timeline first) {
        timeline = new SimpleObjectProperty<>(first);
        range = new SimpleObjectProperty<>(Viewpoint.wholeRun(first));
        lanes = new SimpleObjectProperty<>(Lanes.defaultsFor(first));
        diagnosis.addListener((observed, before, after) -> fitLanes());
        restingRange = new SimpleObjectProperty<>(range.get());
        PauseTransition rest = new PauseTransition(REST);
        rest.setOnFinished(event -> restingRange.set(range.get()));
        range.addListener((property, before, after) -> rest.playFromStart());
    }

    public ReadOnlyObjectProperty<Timeline> timelineProperty() {
        return timeline;
    }

    public Timeline timeline() {
        return timeline.get();
    }

    /** Takes a later snapshot of the same run. The view moves with it only while following. */
    public void update(Timeline grown) {
        List<Lane> earlierOverlays = Lanes.ofOverlays(timeline());
        timeline.set(grown);
        List<Lane> overlays = Lanes.ofOverlays(grown);
        if (lanesChosen && !overlays.equals(earlierOverlays)) {
            setLanes(Stream.concat(
                            lanes.get().stream(), overlays.stream().filter(lane -> !earlierOverlays.contains(lane)))
                    .toList());
        }
        fitLanes();
        if (following.get()) {
            follow();
        }
    }

    /** The visible range. It can reach a little beyond the run's span. */
    public ReadOnlyObjectProperty<TimeRange> rangeProperty() {
        return range;
    }

    /** The visible range once it has held still for a moment. Tables follow this, as they are too slow for each frame. */
    public ReadOnlyObjectProperty<TimeRange> restingRangeProperty() {
        return restingRange;
    }

    public TimeRange range() {
        return range.get();
    }

    /** Whether some of the run is out of view. */
    public boolean isZoomed() {
        return range().clippedTo(timeline().span()).length() < timeline().span().length();
    }

    public ReadOnlyObjectProperty<Optional<Event>> selectionProperty() {
        return selection;
    }

    /** The lanes on show, in the order of {@link Lanes#allFor}. */
    public ReadOnlyObjectProperty<List<Lane>> lanesProperty() {
        return lanes;
    }

    public ObjectProperty<LaneSettings> settingsProperty() {
        return settings;
    }

    public ObjectProperty<TimeFormat.Mode> timeModeProperty() {
        return timeMode;
    }

    public TimeFormat timeFormat() {
        return TimeFormat.of(timeline(), timeMode.get());
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    /** Whether the view keeps up with a growing run. Zooming or panning holds it; {@link #backToNow} resumes. */
    public ReadOnlyBooleanProperty followingProperty() {
        return following;
    }

    ReadOnlyObjectProperty<Optional<Lane>> broughtUpProperty() {
        return broughtUp;
    }

    /** Of the whole run; empty until it has been made. */
    public ObjectProperty<Optional<Diagnosis>> diagnosisProperty() {
        return diagnosis;
    }

    /** The user's notes on the run, in order of time. Whoever keeps them watches this. */
    public ObjectProperty<List<Note>> notesProperty() {
        return notes;
    }

    /** Set it to tell about the run. Its tab watches this, and hands in a timeline that carries them. */
    public ObjectProperty<Assumptions> assumptionsProperty() {
        return assumptions;
    }

    /** What an export of this view shows. */
    public Viewpoint viewpoint() {
        return new Viewpoint(
                timeline(),
                range(),
                selection.get(),
                settings.get(),
                timeFormat(),
                theme.get(),
                diagnosis.get(),
                notes.get());
    }

    /** Calls back whenever {@link #viewpoint()} changes in anything but the selection. */
    void onChange(Runnable callback) {
        onChange(range, callback);
    }

    /** As {@link #onChange(Runnable)}, but only once a moving range has come to rest. */
    void onRestingChange(Runnable callback) {
        onChange(restingRange, callback);
    }

    private void onChange(ObjectProperty<TimeRange> watchedRange, Runnable callback) {
        List.of(timeline, watchedRange, settings, timeMode, theme, diagnosis, notes)
                .forEach(property -> property.addListener((observed, before, after) -> callback.run()));
    }

    public List<Lane> defaultLanes() {
        return diagnosis
                .get()
                .map(judged -> Lanes.defaultsFor(timeline(), judged))
                .orElseGet(() -> Lanes.defaultsFor(timeline()));
    }

    private void fitLanes() {
        List<Lane> fitting = defaultLanes();
        if (!lanesChosen && !fitting.equals(lanes.get())) {
            lanes.set(fitting);
        }
    }

    /** Whether the lanes on show were asked for, rather than being the defaults. */
    public boolean hasChosenLanes() {
        return lanesChosen;
    }

    public void setLanes(Collection<Lane> chosen) {
        lanesChosen = true;
        lanes.set(Lanes.allFor(timeline()).stream().filter(chosen::contains).toList());
    }

    /** As {@link #setLanes}, but it is no choice to remember for other runs. */
    public void restoreLanes(List<Lane> saved) {
        lanesChosen = false;
        lanes.set(saved);
        lanesChosen = true;
    }

    public void setShown(Lane lane, boolean shown) {
        setLanes(Lanes.allFor(timeline()).stream()
                .filter(other -> other.equals(lane) ? shown : lanes.get().contains(other))
                .toList());
    }

    /** Shows a lane, if this run can have it, and scrolls to it. */
    public void bringUp(String laneId) {
        Lanes.byId(laneId, timeline())
                .filter(lane -> lane.appliesTo(timeline()))
                .ifPresent(lane -> {
                    setShown(lane, true);
                    broughtUp.set(Optional.of(lane));
                    broughtUp.set(Optional.empty());
                });
    }

    /** Brings up one phase, by its name, over time. */
    public void drillInto(String phaseName) {
        settings.set(PauseLanes.showingPhase(settings.get(), phaseName));
        bringUp(PauseLanes.ONE_PHASE.id());
    }

    /** The widest range on offer. */
    TimeRange whole() {
        TimeRange own = Viewpoint.wholeRun(timeline());
        return own.length() >= leastWhole ? own : new TimeRange(own.from(), own.from() + leastWhole);
    }

    /** Gives two views the same lanes and the same stretch of their runs, counted from each run's start. */
    void moveWith(RunView other) {
        if (timeline().axis().isTimed() == other.timeline().axis().isTimed()) {
            leastWhole = Math.max(whole().length(), other.whole().length());
            other.leastWhole = leastWhole;
            lead(other);
            other.lead(this);
        }
        other.setLanes(lanes.get());
        other.lanes.bindBidirectional(lanes);
        fitAll();
        other.fitAll();
    }

    private void lead(RunView follower) {
        range.addListener((property, before, after) -> {
            if (!led) {
                double shift = follower.whole().from() - whole().from();
                follower.led = true;
                follower.range.set(new TimeRange(after.from() + shift, after.to() + shift));
                follower.led = false;
            }
        });
    }

    public void fitAll() {
        followedLength = Double.NaN;
        backToNow();
    }

    /** For a live source: scrolls with the last so many seconds once the run is longer than that. */
    public void followLast(double seconds) {
        followedLength = seconds;
        backToNow();
    }

    public void backToNow() {
        following.set(true);
        follow();
    }

    private void follow() {
        TimeRange whole = whole();
        double now = timeline().span().to() + followedLength / 100;
        range.set(whole.length() > followedLength ? new TimeRange(now - followedLength, now) : whole);
    }

    /** Shows this range, moved and resized as little as it takes to stay within the run. */
    public void zoomTo(TimeRange wanted) {
        TimeRange whole = whole();
        double length = Math.max(wanted.length(), shortest());
        if (length >= whole.length()) {
            fitAll();
            return;
        }
        double from = Math.max(whole.from(), Math.min(wanted.middle() - length / 2, whole.to() - length));
        following.set(false);
        range.set(new TimeRange(from, from + length));
    }

    /** Shows a range with some of what came before and after it, as for a finding. */
    public void zoomAround(TimeRange focus) {
        double margin = Math.max(focus.length() / 4, timeline().span().length() / 50);
        zoomTo(new TimeRange(focus.from() - margin, focus.to() + margin));
    }

    /** Multiplies the visible length, keeping the anchor's place on the screen. */
    public void zoom(double factor, double anchor) {
        double bounded = Math.max(factor, shortest() / range().length());
        zoomTo(new TimeRange(anchor - (anchor - range().from()) * bounded, anchor + (range().to() - anchor) * bounded));
    }

    /** Zooms around the selection if it is in view, and otherwise around the middle. */
    public void zoom(double factor) {
        zoom(factor, selection.get().map(Event::start).filter(range()::contains).orElse(range().middle()));
    }

    /** Moves by this share of the visible length. */
    public void pan(double share) {
        centreOn(range().middle() + share * range().length());
    }

    public void centreOn(double time) {
        double half = range().length() / 2;
        zoomTo(new TimeRange(time - half, time + half));
    }

    /** Zooms in on a time, and selects the pause nearest to it. */
    public void goTo(double time) {
        double half = Math.min(range().length(), Math.min(timeline().span().length() / 5, 600)) / 2;
        zoomTo(new TimeRange(time - half, time + half));
        Events pauses = timeline().pauses();
        int next = pauses.firstFrom(time);
        boolean earlier =
                next == pauses.size() || (next > 0 && time - pauses.end(next - 1) < pauses.start(next) - time);
        int nearest = earlier ? next - 1 : next;
        if (nearest >= 0 && range().contains(pauses.start(nearest))) {
            select(pauses.id(nearest));
        }
    }

    /** Selects an event, and pans to it if it is out of view. */
    public void select(long eventId) {
        if (selection.get().filter(event -> event.id() == eventId).isEmpty()) {
            selection.set(timeline().event(eventId));
        }
        selection.get().ifPresent(event -> {
            double end = timeline().axis().end(event.start(), event.durationSeconds());
            if (end < range().from() || event.start() > range().to()) {
                centreOn(event.start());
            }
        });
    }

    public void clearSelection() {
        selection.set(Optional.empty());
    }

    public void selectLongest() {
        Events pauses = timeline().pauses();
        int row = pauses.longest(pauses.overlapping(range()));
        if (row >= 0) {
            select(pauses.id(row));
        }
    }

    /** Selects the next pause for +1, the one before for -1. */
    public void step(int direction) {
        Events pauses = timeline().pauses();
        int current = selection.get().map(event -> pauses.rowOf(event.id())).orElse(-1);
        int row = current >= 0
                ? current + direction
                : direction > 0 ? pauses.firstFrom(range().from()) : pauses.firstFrom(range().to()) - 1;
        if (row >= 0 && row < pauses.size()) {
            select(pauses.id(row));
        }
    }

    private double shortest() {
        return timeline().axis().isTimed() ? SHORTEST_SECONDS : FEWEST_PAUSES;
    }

    boolean showsAll() {
        return range().length() >= whole().length();
    }
}
