package dev.pauseline.installer;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;

/** The JDK that a package's runtime is cut from. */
record Jdk(Path home, int release) {
    /** The first release that writes an AOT cache, with method profiles, in one step. */
    private static final int WITH_AOT_CACHE = 25;

    static Jdk at(Path home) throws IOException {
        if (!Files.isRegularFile(home.resolve("release"))) {
            throw new IOException(home + " is not the home of a JDK.");
        }
        Properties release = new Properties();
        try (Reader in = Files.newBufferedReader(home.resolve("release"))) {
            release.load(in);
        }
        String number = release.getProperty("JAVA_VERSION", "").replaceFirst("\\D*(\\d*).*", "0$1");
        return new Jdk(home, Integer.parseInt(number));
    }

    /** This one if it is 25 or later, or else a JDK 25 that is installed beside it, or else this one after all. */
    static Jdk bestBeside(Path home) throws IOException {
        Jdk own = at(home);
        if (own.makesAotCache()) {
            return own;
        }
        try (Stream<Path> neighbours = Files.list(home.getParent())) {
            for (Path other : neighbours.sorted().toList()) {
                boolean isJdk = Files.isRegularFile(other.resolve("release"))
                        && (Files.exists(other.resolve("bin/jpackage"))
                                || Files.exists(other.resolve("bin/jpackage.exe")));
                if (isJdk && at(other).release == WITH_AOT_CACHE) {
                    return at(other);
                }
            }
        }
        return own;
    }

    boolean makesAotCache() {
        return release >= WITH_AOT_CACHE;
    }

    Command tool(String name) {
        return Command.of(home.resolve("bin").resolve(name));
    }
}
