package dev.pauseline.app.window;

import dev.pauseline.app.export.Fonts;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.text.Text;

/** What the window needs from the machine, and what to say when it is missing. */
final class Desktop {
    private static final String WITHOUT_WINDOW = "'pauseline summary' and 'pauseline export' work without a window.";
    private static final String NO_DISPLAY = "There is no display to open the window on. " + WITHOUT_WINDOW;

    private Desktop() {}

    /** JavaFX needs X11 on Linux, which Wayland desktops supply as XWayland. */
    static void requireDisplay() throws IOException {
        // The jar for every desktop sets this on a platform for which it has no JavaFX.
        String lacking = System.getProperty("pauseline.noWindow");
        if (lacking != null) {
            throw new IOException(lacking + " " + WITHOUT_WINDOW);
        }
        if (usesGtk()
                && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            throw new IOException(NO_DISPLAY);
        }
    }

    /**
     * Java 2D and GTK both set up the fontconfig library, and doing so on two threads at once can crash the process. GTK
     * does it on a thread of its own that we cannot wait for, so Java 2D must be done before JavaFX starts GTK.
     */
    static void loadChartFontsBeforeGtk() throws IOException {
        if (usesGtk()) {
            Fonts.require();
        }
    }

    private static boolean usesGtk() {
        return System.getProperty("os.name").startsWith("Linux") && System.getProperty("glass.platform") == null;
    }

    static IOException explainFailedStart(Throwable failure) {
        StringBuilder messages = new StringBuilder();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            messages.append(cause.getMessage()).append(' ');
        }
        String said = messages.toString().toLowerCase(Locale.ROOT);
        if (said.contains("display")) {
            return new IOException(NO_DISPLAY, failure);
        } else if (said.contains("gtk")) {
            return new IOException(
                    "The window needs GTK 3: install libgtk-3-0 and libxtst6 (Debian, Ubuntu) or gtk3 (Fedora). "
                            + WITHOUT_WINDOW,
                    failure);
        }
        return new IOException("The window could not be opened: " + failure + ". " + WITHOUT_WINDOW, failure);
    }

    static void requireFonts() throws IOException {
        try {
            new Text("Pauseline").getLayoutBounds();
        } catch (RuntimeException | LinkageError failure) {
            throw new IOException(
                    "The window needs a font: install fontconfig and fonts-dejavu-core (Debian, Ubuntu) or"
                            + " dejavu-sans-fonts (Fedora). 'pauseline summary' works without one.",
                    failure);
        }
    }
}
