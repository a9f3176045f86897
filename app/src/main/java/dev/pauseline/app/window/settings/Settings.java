package dev.pauseline.app.window.settings;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.format.TypedGoal;
import dev.pauseline.model.Collector;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Properties;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The user's preferences. Each change is saved at once, and a value that makes no sense gives way to its default. */
public final class Settings {
    private static final int MOST_RECENT = 10;

    /** The size of the window when it is not maximised. */
    public record WindowSize(int width, int height, boolean maximised) {}

    private final SettingsFile file;
    private final Properties values;
    private final ObjectProperty<Theme> theme;
    private final ObjectProperty<TimeFormat.Mode> timeMode;
    private final ObservableList<List<Path>> recent = FXCollections.observableArrayList();

    private final ObservableList<List<Path>> recentView = FXCollections.unmodifiableObservableList(recent);

    public Settings(SettingsFile file) {
        this.file = file;
        values = file.read();
        theme = stored("theme", Theme.LIGHT);
        timeMode = stored("time", TimeFormat.Mode.CLOCK);
        recent.setAll(recentIn(values));
    }

    /** Where the settings are kept, and with them the notes and the last session. */
    public Path folder() {
        return file.folder();
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    /** How a new tab shows times. */
    public ObjectProperty<TimeFormat.Mode> timeModeProperty() {
        return timeMode;
    }

    /** What was opened, latest first. Files opened together are one entry. */
    public ObservableList<List<Path>> recent() {
        return recentView;
    }

    public void addRecent(List<Path> opened) {
        List<Path> paths =
                opened.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        change(stored -> {
            List<List<Path>> entries = recentIn(stored);
            entries.remove(paths);
            entries.add(0, paths);
            putRecent(stored, entries);
        });
        recent.setAll(recentIn(values));
    }

    public void clearRecent() {
        change(stored -> putRecent(stored, List.of()));
        recent.clear();
    }

    public Optional<WindowSize> windowSize() {
        String width = values.getProperty("window.width", "");
        String height = values.getProperty("window.height", "");
        return width.matches("\\d{3,5}") && height.matches("\\d{3,5}")
                ? Optional.of(new WindowSize(
                        Integer.parseInt(width), Integer.parseInt(height), flag("window.maximised", false)))
                : Optional.empty();
    }

    public void setWindowSize(WindowSize size) {
        if (!windowSize().equals(Optional.of(size))) {
            change(stored -> {
                stored.setProperty("window.width", Integer.toString(size.width()));
                stored.setProperty("window.height", Integer.toString(size.height()));
                stored.setProperty("window.maximised", Boolean.toString(size.maximised()));
            });
        }
    }

    /** The ids of the lanes last chosen for this collector; none if the user has kept to the defaults. */
    public List<String> lanes(Collector collector) {
        return Arrays.stream(values.getProperty("lanes." + collector.id(), "").split(",", -1))
                .filter(id -> !id.isEmpty())
                .toList();
    }

    public void setLanes(Collector collector, List<String> ids) {
        set("lanes." + collector.id(), String.join(",", ids));
    }

    /** The pause goal that was last set, which new tabs begin with. */
    public OptionalDouble goalSeconds() {
        return TypedGoal.parse(values.getProperty("goal", ""));
    }

    public void setGoalSeconds(OptionalDouble seconds) {
        set("goal", seconds.isPresent() ? TypedGoal.text(seconds.getAsDouble()) : "");
    }

    public boolean showsPanel(String panel, boolean byDefault) {
        return flag("panel." + panel, byDefault);
    }

    public void setShowsPanel(String panel, boolean shown) {
        set("panel." + panel, Boolean.toString(shown));
    }

    private boolean flag(String key, boolean fallback) {
        String value = values.getProperty(key, "");
        return value.equals("true") || (!value.equals("false") && fallback);
    }

    private <E extends Enum<E>> ObjectProperty<E> stored(String key, E fallback) {
        ObjectProperty<E> property = new SimpleObjectProperty<>(fallback);
        for (E constant : fallback.getDeclaringClass().getEnumConstants()) {
            if (constant.name().equals(values.getProperty(key))) {
                property.set(constant);
            }
        }
        property.addListener((observed, before, after) -> set(key, after.name()));
        return property;
    }

    private static List<Path> paths(String lines) {
        try {
            return lines.lines().map(Path::of).toList();
        } catch (InvalidPathException damaged) {
            return List.of();
        }
    }

    private static List<List<Path>> recentIn(Properties stored) {
        List<List<Path>> entries = new ArrayList<>();
        for (int i = 0; i < MOST_RECENT; i++) {
            entries.add(paths(stored.getProperty("recent." + i, "")));
        }
        entries.removeIf(List::isEmpty);
        return entries;
    }

    private static void putRecent(Properties stored, List<List<Path>> entries) {
        stored.keySet().removeIf(key -> key.toString().startsWith("recent."));
        for (int i = 0; i < Math.min(entries.size(), MOST_RECENT); i++) {
            stored.setProperty(
                    "recent." + i,
                    String.join(
                            "\n", entries.get(i).stream().map(Path::toString).toList()));
        }
    }

    private void set(String key, String value) {
        change(stored -> stored.setProperty(key, value));
    }

    /** Makes the change here and in the file, which another instance may have changed in other ways. */
    private void change(Consumer<Properties> change) {
        change.accept(values);
        try {
            file.change(change);
        } catch (IOException readOnlyHome) {
            // The choices still hold until the window closes, which is no reason to interrupt an investigation.
        }
    }
}
