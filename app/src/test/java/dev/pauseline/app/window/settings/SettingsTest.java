package dev.pauseline.app.window.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Collector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("settings.properties");
    }

    private Settings load() {
        return new Settings(new SettingsFile(file()));
    }

    @Test
    void choicesLastUntilTheNextLaunch() {
        List<Path> parts = List.of(folder.resolve("a b=c.log"), folder.resolve("gc.log.1"));
        Settings settings = load();
        settings.themeProperty().set(Theme.DARK);
        settings.setWindowSize(new Settings.WindowSize(1400, 800, true));
        settings.setLanes(Collector.G1, List.of("heap", "cpu"));
        settings.addRecent(parts);

        Settings next = load();

        assertThat(next.themeProperty().get()).isEqualTo(Theme.DARK);
        assertThat(next.windowSize()).contains(new Settings.WindowSize(1400, 800, true));
        assertThat(next.lanes(Collector.G1)).containsExactly("heap", "cpu");
        assertThat(next.lanes(Collector.Z)).isEmpty();
        assertThat(next.recent()).containsExactly(parts);
    }

    @Test
    void theSettingsOfTheFirstReleaseOpenWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/released/settings-1.properties"), file());

        Settings settings = load();

        assertThat(settings.themeProperty().get()).isEqualTo(Theme.DARK);
        assertThat(settings.timeModeProperty().get()).isEqualTo(TimeFormat.Mode.UTC);
        assertThat(settings.windowSize()).contains(new Settings.WindowSize(1440, 810, true));
        assertThat(settings.lanes(Collector.G1)).containsExactly("heap", "pauses", "remset-work");
        assertThat(settings.lanes(Collector.Z)).containsExactly("stalls", "concurrent");
        assertThat(settings.showsPanel("drawer", true)).isFalse();
        assertThat(settings.showsPanel("lanes", false)).isTrue();
        assertThat(settings.recent())
                .containsExactly(
                        List.of(Path.of("/srv/shop/a b.jfr")),
                        List.of(Path.of("/var/log/orders/gc.log"), Path.of("/var/log/orders/gc.log.1")));
    }

    @Test
    void theSettingsOfRelease06ae0f0OpenWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/released/06ae0f0/settings.properties"), file());

        Settings settings = load();

        assertThat(settings.themeProperty().get()).isEqualTo(Theme.DARK);
        assertThat(settings.timeModeProperty().get()).isEqualTo(TimeFormat.Mode.UTC);
        assertThat(settings.windowSize()).contains(new Settings.WindowSize(1400, 900, false));
        assertThat(settings.lanes(Collector.G1)).containsExactly("heap", "pauses", "phases", "remset-work", "rates");
        assertThat(settings.showsPanel("lanes", false)).isTrue();
        assertThat(settings.recent()).containsExactly(List.of(Path.of("/srv/orders/gc.log")));
    }

    @Test
    void twoInstancesKeepEachOthersChoices() {
        Settings one = load();
        Settings other = load();

        one.themeProperty().set(Theme.DARK);
        one.addRecent(List.of(folder.resolve("a")));
        other.setLanes(Collector.G1, List.of("cpu"));
        other.addRecent(List.of(folder.resolve("b")));
        one.setWindowSize(new Settings.WindowSize(1400, 800, false));

        Settings next = load();
        assertThat(next.themeProperty().get()).isEqualTo(Theme.DARK);
        assertThat(next.lanes(Collector.G1)).containsExactly("cpu");
        assertThat(next.recent()).containsExactly(List.of(folder.resolve("b")), List.of(folder.resolve("a")));
    }

    @Test
    void theTenLatestFilesAreKeptOnceEach() {
        Settings settings = load();
        for (int number : List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5)) {
            settings.addRecent(List.of(folder.resolve(Integer.toString(number))));
        }

        assertThat(load().recent())
                .extracting(paths -> paths.get(0).getFileName().toString())
                .containsExactly("5", "10", "9", "8", "7", "6", "4", "3", "2", "1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\0\0\0",
                "version=1\ntheme=\\u12",
                "version=one\ntheme=DARK",
                "version=1\ntheme=PINK\nwindow.width=-5\nwindow.height=99999999999\nrecent.0=a\\u0000b"
            })
    void aDamagedFileGivesTheDefaultsAndIsReplaced(String damaged) throws IOException {
        Files.writeString(file(), damaged);

        Settings settings = load();

        assertThat(settings.themeProperty().get()).isEqualTo(Theme.LIGHT);
        assertThat(settings.windowSize()).isEmpty();
        assertThat(settings.recent()).isEmpty();
        settings.themeProperty().set(Theme.DARK);
        assertThat(load().themeProperty().get()).isEqualTo(Theme.DARK);
    }

    @Test
    void aLaterReleasesFileIsLeftAlone() throws IOException {
        Files.writeString(file(), "version=2\ntheme=SEPIA\n");
        load().themeProperty().set(Theme.DARK);
        assertThat(file()).hasContent("version=2\ntheme=SEPIA\n");
    }

    @Test
    void aPlaceThatCannotBeWrittenKeepsTheChoiceForNow() throws IOException {
        Files.createDirectory(file());
        Settings settings = load();
        settings.setLanes(Collector.G1, List.of("heap"));
        assertThat(settings.lanes(Collector.G1)).containsExactly("heap");
    }

    @Test
    void eachPlatformHasItsUsualFolder() {
        assertThat(SettingsFile.folder("Linux", "home", Map.of())).isEqualTo(Path.of("home/.config/pauseline"));
        assertThat(SettingsFile.folder("Linux", "home", Map.of("XDG_CONFIG_HOME", "x")))
                .isEqualTo(Path.of("x/pauseline"));
        assertThat(SettingsFile.folder("Windows 11", "home", Map.of("APPDATA", "a")))
                .isEqualTo(Path.of("a/Pauseline"));
        assertThat(SettingsFile.folder("Mac OS X", "home", Map.of()))
                .isEqualTo(Path.of("home/Library/Application Support/Pauseline"));
    }
}
