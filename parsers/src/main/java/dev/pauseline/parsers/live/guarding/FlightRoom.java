package dev.pauseline.parsers.live.guarding;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.Pools;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.File;
import java.io.IOException;
import java.util.Optional;

/** Whether a JVM has the heap, the memory and the disk for a flight recording. */
public final class FlightRoom {
    /** Starting JFR reads the description of every event, of which it keeps about 2 MB. */
    private static final AgentRoom.Need NEED = new AgentRoom.Need("JFR", 16 * Limits.MB, 12 * Limits.MB);

    /** JFR takes up to 55 MB. The rest is for what the JVM holds outside the pools that JMX shows. */
    private static final long MEMORY_BYTES = 160 * Limits.MB;

    /** JFR ends the JVM if it cannot write, so the disk must have room for the recording this many times. */
    private static final long DISK_MARGIN = 4;

    private FlightRoom() {}

    public static void check(Target target, Connection connection, Entry.Description jvm, int recordingMegabytes)
            throws IOException, InterruptedException, Unavailable {
        Optional<String> lack = AgentRoom.whatIsLacking(connection, NEED);
        if (lack.isPresent()) {
            throw new Unavailable(lack.get());
        }
        checkMemory(connection, jvm);
        if (target instanceof Target.Local local) {
            checkDisk(local.pid(), connection, DISK_MARGIN * recordingMegabytes * Limits.MB);
        }
    }

    /** In a container, the physical memory that a JVM reports is the limit at which it is killed. */
    private static void checkMemory(Connection connection, Entry.Description jvm) throws IOException, Unavailable {
        String limit = jvm.get(Entry.Property.PHYSICAL_MEMORY);
        if (limit.matches("\\d{1,18}")) {
            long spare = Long.parseLong(limit) - Pools.committedBytes(connection);
            if (spare < MEMORY_BYTES) {
                throw new Unavailable("it is within " + Units.bytes((double) Math.max(0, spare))
                        + " of its memory limit, and JFR could take it over");
            }
        }
    }

    private static void checkDisk(long pid, Connection connection, long neededBytes) throws IOException, Unavailable {
        File folder = LinuxProcess.fileOf(
                        pid, Descriptions.property(connection, "java.io.tmpdir").orElse("."))
                .toFile();
        if (folder.getTotalSpace() > 0 && folder.getUsableSpace() < neededBytes) {
            throw new Unavailable("its temporary folder has only " + Units.bytes((double) folder.getUsableSpace())
                    + " free, and JFR ends a JVM whose disk is full");
        }
    }
}
