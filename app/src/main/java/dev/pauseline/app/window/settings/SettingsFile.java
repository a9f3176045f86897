package dev.pauseline.app.window.settings;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.investigation.FolderLock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;

/** Where the settings are kept. A file that is missing or damaged reads as empty. */
public final class SettingsFile {
    private static final String VERSION_KEY = "version";
    private static final int VERSION = 1;
    private static final long LARGEST_BYTES = 1 << 20;

    private final Path path;

    public SettingsFile(Path path) {
        this.path = path;
    }

    /** The platform's usual place. */
    public static SettingsFile ofUser() {
        return new SettingsFile(folder(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv())
                .resolve("settings.properties"));
    }

    static Path folder(String system, String home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            return Path.of(home, "Library", "Application Support", "Pauseline");
        }
        boolean windows = system.startsWith("Windows");
        String base = environment.getOrDefault(windows ? "APPDATA" : "XDG_CONFIG_HOME", "");
        return (base.isEmpty() ? Path.of(home, ".config") : Path.of(base)).resolve(windows ? "Pauseline" : "pauseline");
    }

    Path folder() {
        return path.toAbsolutePath().resolveSibling("");
    }

    Properties read() {
        Properties stored = stored();
        return version(stored) == VERSION ? stored : new Properties();
    }

    /**
     * Makes one change to the file as it now is, which keeps the changes of other instances. Leaves alone a file that a
     * later release wrote.
     */
    void change(Consumer<Properties> change) throws IOException {
        FolderLock.change(path, () -> {
            if (version(stored()) <= VERSION) {
                Properties values = read();
                change.accept(values);
                values.setProperty(VERSION_KEY, Integer.toString(VERSION));
                OutputFile.write(path, out -> values.store(out, "Pauseline"));
            }
        });
    }

    private Properties stored() {
        Properties values = new Properties();
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) <= LARGEST_BYTES) {
                values.load(in);
            }
            return values;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return new Properties();
        }
    }

    private static int version(Properties values) {
        String version = values.getProperty(VERSION_KEY, "");
        return version.matches("\\d{1,6}") ? Integer.parseInt(version) : 0;
    }
}
