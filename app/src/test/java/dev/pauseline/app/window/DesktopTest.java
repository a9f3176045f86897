package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The failures are those that JavaFX throws. */
class DesktopTest {
    @Test
    void aDisplayThatCannotBeOpenedPointsToTheCommands() {
        assertThat(Desktop.explainFailedStart(new UnsupportedOperationException("Unable to open DISPLAY")))
                .hasMessageContainingAll("no display", "pauseline summary");
    }

    @Test
    void missingGtkNamesThePackage() {
        Throwable failure =
                new RuntimeException(new UnsupportedOperationException("Unable to load glass GTK library."));
        assertThat(Desktop.explainFailedStart(failure)).hasMessageContaining("libgtk-3-0");
    }
}
