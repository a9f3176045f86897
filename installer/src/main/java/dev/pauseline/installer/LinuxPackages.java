package dev.pauseline.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * The portable archive and the .deb. The .deb is plain files with no install scripts, unlike jpackage's, so the
 * system's own triggers keep the menus current and removing it leaves nothing.
 */
final class LinuxPackages {
    private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, 64, 128, 256, 512);

    /** What is loaded by name at run time, and so escapes dpkg-shlibdeps. Without any font the charts cannot be drawn. */
    private static final String LOADED_AT_RUN_TIME = "fontconfig, fonts-dejavu-core";

    private static final String DEPENDS = "shlibs:Depends=";

    private LinuxPackages() {}

    static void make(Build build) throws IOException {
        Path root = build.work().resolve("deb");
        Path opt = root.resolve("opt");
        AppImage.jpackage(build, "pauseline", "pauseline-256.png", opt).run();
        ImageFolder image = ImageFolder.onLinux(opt);
        replaceLauncher(image.root(), build);
        if (build.jdk().makesAotCache()) {
            AotCache.addForScript(image, build);
        }
        Command.of("chmod", "-R", "u+w,go-w,a+rX", root).run();
        Path archive =
                build.target().resolve("pauseline-" + build.version() + "-linux-" + Build.architecture() + ".tar.gz");
        Command.of("tar", "--owner=0", "--group=0", "-czf", archive, "-C", opt, "pauseline")
                .run();
        System.out.println("Built " + archive);
        if (Files.isExecutable(Path.of("/usr/bin/dpkg-shlibdeps"))) {
            System.out.println("Built " + makeDeb(build, root));
        } else {
            System.out.println("No .deb was built: that needs the dpkg-dev package.");
        }
    }

    /** The script starts a copy of java under our name, which is what ps and top then show. */
    private static void replaceLauncher(Path image, Build build) throws IOException {
        Files.delete(image.resolve("lib/libapplauncher.so"));
        Files.writeString(image.resolve("bin/pauseline"), Files.readString(build.source("linux/pauseline")));
        Path programs = image.resolve("lib/runtime/bin");
        Files.copy(programs.resolve("java"), programs.resolve("pauseline"), StandardCopyOption.COPY_ATTRIBUTES);
    }

    private static Path makeDeb(Build build, Path root) throws IOException {
        Path share = root.resolve("usr/share");
        FileTrees.copyInto(share.resolve("applications"), build.source("linux/pauseline.desktop"));
        FileTrees.copyInto(share.resolve("mime/packages"), build.source("linux/pauseline.xml"));
        FileTrees.copyInto(share.resolve("icons/hicolor/scalable/apps"), build.icon("pauseline.svg"));
        for (int size : ICON_SIZES) {
            Path icon = share.resolve("icons/hicolor/" + size + "x" + size + "/apps/pauseline.png");
            FileTrees.copy(build.icon("pauseline-" + size + ".png"), icon);
        }
        FileTrees.copy(build.source("licenses/" + Notices.INDEX), share.resolve("doc/pauseline/copyright"));
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("usr/bin")).resolve("pauseline"),
                Path.of("/opt/pauseline/bin/pauseline"));

        String control = Files.readString(build.source("linux/control"))
                .replace("@VERSION@", build.version())
                .replace(
                        "@ARCHITECTURE@",
                        Command.of("dpkg", "--print-architecture").run().strip())
                .replace("@KILOBYTES@", Command.of("du", "-sk", root).run().split("\t", 2)[0])
                .replace("@DEPENDS@", linkedPackages(build, root) + ", " + LOADED_AT_RUN_TIME);
        Files.writeString(Files.createDirectories(root.resolve("DEBIAN")).resolve("control"), control);
        Command.of("chmod", "-R", "a+rX", root).run();
        Path deb = build.target().resolve("pauseline_" + build.version() + "_" + Build.architecture() + ".deb");
        Command.of("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", root, deb)
                .run();
        return deb;
    }

    /** The packages, GTK among them, of the system libraries that the runtime's own link to. */
    private static String linkedPackages(Build build, Path root) throws IOException {
        // The tool insists on a source package's control file, and on a DEBIAN folder to tell what is private.
        Files.writeString(
                Files.createDirectories(build.work().resolve("debian")).resolve("control"), "");
        Files.createDirectories(root.resolve("DEBIAN"));
        Path runtime = root.resolve("opt/pauseline/lib/runtime/lib");
        Command tool = Command.of(
                        "dpkg-shlibdeps", "-O", "--warnings=0", "-l" + runtime, "-l" + runtime.resolve("server"))
                .in(build.work())
                .quiet();
        for (Path file : FileTrees.filesUnder(root.resolve("opt"))) {
            if (file.toString().endsWith(".so")) {
                tool.with(file);
            }
        }
        String output = tool.run();
        return output.lines()
                .filter(line -> line.startsWith(DEPENDS))
                .map(line -> line.substring(DEPENDS.length()))
                .findFirst()
                .orElseThrow(() -> new IOException("dpkg-shlibdeps found no dependencies:\n" + output));
    }
}
