package dev.pauseline.installer;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/**
 * The jar for every desktop: the app and all its libraries in one. JavaFX's x64 and Arm libraries share their names,
 * so each platform's lie in a folder of their own, from which {@link OneJarLauncher} picks.
 */
final class OneJar {
    private static final String LEFT_OUT =
            "(?i)(.*/)?module-info\\.class|META-INF/([^/]*|maven/.*|substrate/.*|native-image/.*)|(license|notice)[^/]*";

    private final Map<String, byte[]> entries = new TreeMap<>();

    private OneJar() {}

    static Path make(Build build) throws IOException {
        OneJar one = new OneJar();
        List<Path> jars = new ArrayList<>(List.of(build.appJar()));
        jars.addAll(build.libraries());
        for (Path jar : jars) {
            if (!jar.getFileName().toString().startsWith("javafx-graphics")) {
                one.add(jar, "");
            }
        }
        // Of JavaFX's jars only this one differs between platforms. Maven leaves each in a folder of the platform's
        // name.
        for (Path jar : FileTrees.filesUnder(build.target().resolve("javafx"))) {
            one.add(jar, OneJarLauncher.NATIVE + jar.getName(jar.getNameCount() - 2) + "/");
        }
        Path notices = build.work().resolve("notices");
        Notices.write(build.source("licenses"), build.libraries(), notices);
        for (Path file : FileTrees.filesUnder(notices)) {
            one.put(
                    "META-INF/licenses/" + notices.relativize(file).toString().replace('\\', '/'),
                    Files.readAllBytes(file));
        }
        String launcher = OneJarLauncher.class.getName().replace('.', '/') + ".class";
        try (InputStream in = OneJarLauncher.class.getResourceAsStream("/" + launcher)) {
            one.put(launcher, in.readAllBytes());
        }
        Path file = build.target().resolve("pauseline-" + build.version() + "-all.jar");
        one.write(file, manifest(build));
        return file;
    }

    private void add(Path jar, String nativeFolder) throws IOException {
        try (JarFile zip = new JarFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (!entry.isDirectory() && !name.matches(LEFT_OUT)) {
                    put(
                            name.matches(".*\\.(so|dylib|dll)") ? nativeFolder + name : name,
                            zip.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    /** Lists of service providers are joined. Of other files with one name, the first stays, as on a class path. */
    private void put(String name, byte[] bytes) {
        entries.merge(
                name,
                bytes,
                (first, next) -> name.startsWith("META-INF/services/")
                        ? (new String(first, StandardCharsets.UTF_8) + "\n" + new String(next, StandardCharsets.UTF_8))
                                .getBytes(StandardCharsets.UTF_8)
                        : first);
    }

    private static Manifest manifest(Build build) throws IOException {
        try (JarFile app = new JarFile(build.appJar().toFile())) {
            Manifest manifest = app.getManifest();
            Attributes main = manifest.getMainAttributes();
            main.remove(Attributes.Name.CLASS_PATH);
            main.put(Attributes.Name.MAIN_CLASS, OneJarLauncher.class.getName());
            main.put(Attributes.Name.MULTI_RELEASE, "true");
            return manifest;
        }
    }

    private void write(Path file, Manifest manifest) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                JarOutputStream jar = new JarOutputStream(out, manifest)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
    }
}
