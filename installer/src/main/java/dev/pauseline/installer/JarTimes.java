package dev.pauseline.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes an AOT cache hold whatever its jars' modification times are, which no .zip, .msi or .dmg keeps. The cache has a
 * record for each place that classes come from, with a flag that says whether its time is compared. HotSpot clears it
 * for the runtime's own modules, and has no option to do so for jars. Their sizes are still compared.
 */
final class JarTimes {
    // The layout of HotSpot's AOTClassLocation, in cds/aotClassLocation.hpp.
    private static final int PATH_LENGTH = 0;
    private static final int CHECK_TIME = 16;
    private static final int GROUP = 24;
    private static final int PATH = 48;
    private static final int APP_CLASSPATH = 2;

    private static final ByteBuffer END_OF_PATH = ByteBuffer.wrap(".jar\0".getBytes(StandardCharsets.US_ASCII));
    private static final int LONGEST_PATH = 4096;

    private JarTimes() {}

    static void ignoreIn(Path cache) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(cache)).order(ByteOrder.nativeOrder());
        boolean found = false;
        for (int at = 0; at + PATH + LONGEST_PATH < bytes.limit(); at += Long.BYTES) {
            if (isTimedJar(bytes, at)) {
                bytes.put(at + CHECK_TIME, (byte) 0);
                found = true;
            }
        }
        if (!found) {
            throw new IOException(
                    cache + " does not list its jars as JDK 25 does. Build with -Dinstaller.jdk=HOME_OF_25.");
        }
        // The JVM leaves it read-only.
        cache.toFile().setWritable(true);
        Files.write(cache, bytes.array());
    }

    private static boolean isTimedJar(ByteBuffer bytes, int at) {
        long end = bytes.getLong(at + PATH_LENGTH) + 1;
        int ending = END_OF_PATH.limit();
        return bytes.get(at + CHECK_TIME) == 1
                && bytes.getInt(at + GROUP) == APP_CLASSPATH
                && end > ending
                && end <= LONGEST_PATH
                && bytes.slice(at + PATH + (int) end - ending, ending).equals(END_OF_PATH);
    }
}
