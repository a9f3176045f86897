package dev.pauseline.parsers.live.guarding;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.live.reaching.Failures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** Whether a local process has room for what it is about to write, also at the pace at which others fill that disk. */
public final class DiskRoom {
    /** Time enough to look again and to withdraw, also for a JVM that is slow to answer. */
    private static final double SECONDS_AHEAD = 5;

    private final long pid;
    private double lastFree = Double.NaN;
    private long lastNanos;
    private long lastTotal;

    public DiskRoom(long pid) {
        this.pid = pid;
    }

    /**
     * Call it again and again, and it also knows the pace.
     *
     * @param folder as the process names it; it need not exist yet
     * @param what is to be written, for people
     */
    public void check(Path folder, String what, double neededBytes) throws IOException, Unavailable {
        File disk = Namespaces.fileOf(pid, folder.toString()).toFile();
        while (!disk.exists() && disk.getParentFile() != null) {
            disk = disk.getParentFile();
        }
        double free = (double) disk.getUsableSpace();
        double filling = bytesPerSecond(free, disk.getTotalSpace());
        if (free < neededBytes + filling * SECONDS_AHEAD) {
            throw new Unavailable(what + " needs " + Units.bytes(neededBytes) + " on the disk of "
                    + Failures.oneLine(folder.toString()) + ", which has only " + Units.bytes(free) + " free"
                    + (free < neededBytes ? "" : " and fills fast"));
        }
        if (Namespaces.isInMemory(pid, folder)) {
            MemoryRoom.check(MemoryRoom.spareBytes(pid), what + " in a folder that is kept in memory", neededBytes);
        }
    }

    /** Since the last look at a disk of this size. What went within less than a second counts for a whole one. */
    private double bytesPerSecond(double free, long total) {
        long now = System.nanoTime();
        double gone = total == lastTotal && lastFree > free ? lastFree - free : 0;
        double seconds = Math.max(1, (double) (now - lastNanos) / 1e9);
        lastFree = free;
        lastTotal = total;
        lastNanos = now;
        return gone / seconds;
    }
}
