package dev.pauseline.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Builds the packages of the platform that it runs on. Arguments: the project's folder, its version, and the JDK to use or "best". */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Jdk jdk = args[2].equals("best")
                ? Jdk.bestBeside(Path.of(System.getProperty("java.home")))
                : Jdk.at(Path.of(args[2]));
        Build build = new Build(Path.of(args[0]).toRealPath(), args[1], jdk);
        FileTrees.delete(build.work());
        System.out.println("The runtime is cut from " + jdk.home());
        System.out.println("Built " + OneJar.make(build));
        String system = System.getProperty("os.name");
        if (system.startsWith("Linux")) {
            LinuxPackages.make(build);
        } else if (system.startsWith("Mac")) {
            makeDiskImage(build);
        } else if (system.startsWith("Windows")) {
            makeMsi(build);
        } else {
            throw new IOException("There is no installer for " + system + ". Use the jar instead.");
        }
    }

    /** The associations go into the bundle's Info.plist. jpackage copies the bundle, and signs the copy ad hoc anew. */
    private static void makeDiskImage(Build build) throws IOException {
        AppImage.jpackage(build, "Pauseline", "pauseline.icns", build.work())
                .with("--mac-package-identifier", "dev.pauseline")
                .with("--file-associations", build.source("macos/log.properties"))
                .with("--file-associations", build.source("macos/recording.properties"))
                .with("--file-associations", build.source("macos/capture.properties"))
                .with("--file-associations", build.source("macos/investigation.properties"))
                .run();
        ImageFolder image = ImageFolder.onMac(build.work());
        if (build.jdk().makesAotCache()) {
            AotCache.addForLaunchers(image, "Pauseline", build);
        }
        build.jdk()
                .tool("jpackage")
                .with("--type", "dmg", "--app-image", image.root(), "--dest", build.target())
                .with("--name", "Pauseline", "--app-version", build.version())
                .with("--icon", build.icon("pauseline.icns"))
                .run();
    }

    /** jpackage's own MSI can neither add to the PATH nor offer "Open with" without becoming the default. */
    private static void makeMsi(Build build) throws IOException {
        AppImage.jpackage(build, "pauseline", "pauseline.ico", build.work())
                .with("--win-console")
                .with("--add-launcher", "pauselinew=" + build.source("windows/pauselinew.properties"))
                .run();
        ImageFolder image = ImageFolder.onWindows(build.work());
        if (build.jdk().makesAotCache()) {
            AotCache.addForLaunchers(image, "pauselinew", build);
        }
        Path archive =
                build.target().resolve("pauseline-" + build.version() + "-windows-" + Build.architecture() + ".zip");
        build.jdk()
                .tool("jar")
                .with("-cMf", archive, "-C", build.work(), "pauseline")
                .run();
        System.out.println("Built " + archive);
        if (Stream.of(System.getenv("PATH").split(";")).noneMatch(folder -> new File(folder, "wix.exe").exists())) {
            System.out.println("No .msi was built: that needs WiX.");
            return;
        }
        Command.of("wix", "build", build.source("windows/pauseline.wxs"))
                .with("-arch", Build.architecture().equals("arm64") ? "arm64" : "x64")
                .with("-define", "Version=" + build.version())
                .with("-define", "Icon=" + build.icon("pauseline.ico"))
                .with("-bindpath", "Image=" + image.root())
                .with("-out", build.target().resolve("Pauseline-" + build.version() + ".msi"))
                .run();
    }
}
