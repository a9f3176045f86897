package dev.pauseline.installer;

import java.nio.file.Path;

/** An app image as jpackage lays it out on each system: its main launcher, and the folder of its jars and settings. */
record ImageFolder(Path root, Path launcher, Path app) {
    static ImageFolder onLinux(Path parent) {
        return of(parent.resolve("pauseline"), "bin/pauseline", "lib/app");
    }

    static ImageFolder onWindows(Path parent) {
        return of(parent.resolve("pauseline"), "pauseline.exe", "app");
    }

    static ImageFolder onMac(Path parent) {
        return of(parent.resolve("Pauseline.app"), "Contents/MacOS/Pauseline", "Contents/app");
    }

    private static ImageFolder of(Path root, String launcher, String app) {
        return new ImageFolder(root, root.resolve(launcher), root.resolve(app));
    }

    /** What the main launcher reads. */
    Path configuration() {
        return app.resolve(launcher.getFileName().toString().replace(".exe", "") + ".cfg");
    }
}
