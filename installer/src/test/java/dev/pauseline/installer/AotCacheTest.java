package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each system's image, with a shell script for a launcher that keeps the configuration that it was trained with. */
@DisabledOnOs(OS.WINDOWS)
class AotCacheTest {
    private static final String FROM_JPACKAGE =
            "[Application]\r\napp.mainclass=" + AppImage.MAIN_CLASS + "\r\n\r\n[JavaOptions]\r\n";
    private static final String CACHE = "java-options=-XX:SharedArchiveFile=$APPDIR/window.aot\n";
    private static final String SILENCE = "java-options=-Xlog:aot*=off";
    private static final String HUGE_PAGES = "UseTransparentHugePages";

    @TempDir
    Path folder;

    @Test
    void onWindowsBothLaunchersGetTheCacheAndOnlyPauselinewDelaysC2() throws IOException {
        ImageFolder image = fill(ImageFolder.onWindows(folder), "pauseline", "pauselinew");

        AotCache.addForLaunchers(image, "pauselinew", build());

        String console = Files.readString(folder.resolve("pauseline/app/pauseline.cfg"));
        assertThat(console)
                .startsWith(FROM_JPACKAGE)
                .contains(CACHE, SILENCE)
                .doesNotContain(HUGE_PAGES, "Tier4", folder.toString());
        assertThat(folder.resolve("pauseline/app/pauselinew.cfg"))
                .content()
                .startsWith(console)
                .contains("java-options=-XX:Tier4");
    }

    @Test
    void aMacBundleIsTrainedThroughItsLauncherAndKeepsNothingOfThat() throws IOException {
        AotCache.addForLaunchers(fill(ImageFolder.onMac(folder), "Pauseline"), "Pauseline", build());

        Path app = folder.resolve("Pauseline.app/Contents/app");
        assertThat(folder.resolve("window.trained"))
                .content()
                .contains("=dev.pauseline.app.Training", "-XX:AOTCacheOutput=" + app.resolve("window.aot"))
                .doesNotContain(CACHE, HUGE_PAGES);
        assertThat(app.resolve("Pauseline.cfg"))
                .content()
                .startsWith(FROM_JPACKAGE)
                .contains(CACHE, SILENCE, "java-options=-XX:Tier4")
                .doesNotContain(HUGE_PAGES, folder.toString());
    }

    private Build build() {
        return new Build(folder, "1.0", new Jdk(folder, 25));
    }

    private ImageFolder fill(ImageFolder image, String... launchers) throws IOException {
        Files.createDirectories(image.app().resolve("lib"));
        for (String launcher : launchers) {
            Files.writeString(image.app().resolve(launcher + ".cfg"), FROM_JPACKAGE);
        }
        Files.write(image.app().resolve("window.aot"), cacheOfOneJar());
        Files.createDirectories(image.launcher().getParent());
        String script = "#!/bin/sh\n[ $1 = --version ] || cp '%s' '%s'/$1.trained\n";
        Files.writeString(image.launcher(), script.formatted(image.configuration(), folder));
        assertThat(image.launcher().toFile().setExecutable(true)).isTrue();
        return image;
    }

    /** Just enough for {@link JarTimes}, whose own test has a real one. */
    private static byte[] cacheOfOneJar() {
        return ByteBuffer.allocate(8192)
                .order(ByteOrder.nativeOrder())
                .putLong(0, 5)
                .put(16, (byte) 1)
                .putInt(24, 2)
                .put(48, "a.jar".getBytes(StandardCharsets.US_ASCII))
                .array();
    }
}
