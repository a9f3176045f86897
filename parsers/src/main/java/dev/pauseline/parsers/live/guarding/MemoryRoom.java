package dev.pauseline.parsers.live.guarding;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.finding.Namespaces;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** How far a local JVM is from the limit at which its container is killed. */
final class MemoryRoom {
    /** A container has its own control group mounted here, in version 2 or 1. */
    private static final List<String> LIMIT_FILES =
            List.of("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes");

    private MemoryRoom() {}

    /** Infinite without a limit. */
    static double spareBytes(long pid) {
        for (String file : LIMIT_FILES) {
            try {
                double limit = Double.parseDouble(Files.readString(Namespaces.fileOf(pid, file)));
                return Math.max(0, limit - (double) new LinuxProcess(pid).residentBytes());
            } catch (IOException | NumberFormatException noLimit) {
                // The other version may have one.
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    static void check(double spareBytes, String what, double neededBytes) throws Unavailable {
        if (spareBytes < neededBytes) {
            throw new Unavailable("it is within " + Units.bytes(Math.max(0, spareBytes)) + " of its memory limit, and "
                    + what + " could take it over");
        }
    }
}
