package dev.pauseline.installer;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Locale;
import javax.swing.JOptionPane;

/** The main class of {@link OneJar}. It starts Pauseline with this platform's native libraries where JavaFX looks for them. */
public final class OneJarLauncher {
    static final String NATIVE = "native/";

    private OneJarLauncher() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        URL jar = OneJarLauncher.class.getProtectionDomain().getCodeSource().getLocation();
        URL libraries = URI.create("jar:" + jar + "!/" + NATIVE + platform(system, processor) + "/")
                .toURL();
        ClassLoader loader = new URLClassLoader(new URL[] {jar, libraries}, ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        if (loader.getResource(System.mapLibraryName("glass")) == null) {
            String sentence = "This jar has no window for " + system + " on " + processor + ".";
            System.setProperty("pauseline.noWindow", sentence);
            // After a double-click there is no terminal to say it in.
            if (args.length == 0 && !GraphicsEnvironment.isHeadless()) {
                JOptionPane.showMessageDialog(
                        null,
                        sentence + "\nIts commands work in a terminal: java -jar FILE --help lists them.",
                        "Pauseline",
                        JOptionPane.INFORMATION_MESSAGE);
            }
        }
        loader.loadClass("dev.pauseline.app.Main")
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }

    /** As JavaFX's jars are classified: "linux", "win", "mac-aarch64". */
    static String platform(String system, String processor) {
        String name = system.startsWith("Windows") ? "win" : system.startsWith("Mac") ? "mac" : system;
        boolean x64 = processor.equals("amd64") || processor.equals("x86_64");
        return (x64 ? name : name + "-" + processor).toLowerCase(Locale.ROOT).replaceAll("[^\\w-]", "");
    }
}
