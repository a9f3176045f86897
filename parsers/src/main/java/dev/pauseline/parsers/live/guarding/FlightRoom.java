package dev.pauseline.parsers.live.guarding;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Pools;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Whether a JVM has the heap, the memory and the disk for a flight recording. JFR ends a JVM when it cannot write. */
public final class FlightRoom {
    /** Starting JFR reads the description of every event, of which it keeps about 2 MB. */
    private static final AgentRoom.Need NEED = new AgentRoom.Need("JFR", 16 * Limits.MB, 12 * Limits.MB);

    /** JFR takes up to 55 MB. The rest is for what the JVM holds outside the pools that JMX shows. */
    private static final long MEMORY_BYTES = 160 * Limits.MB;

    /** Four times what our recording keeps. */
    private static final long DISK_BYTES = 128 * Limits.MB;

    private final Target target;
    private final DiagnosticCommands commands;
    private final Optional<DiskRoom> disk;

    public FlightRoom(Target target, DiagnosticCommands commands) {
        this.target = target;
        this.commands = commands;
        disk = target instanceof Target.Local local ? Optional.of(new DiskRoom(local.pid())) : Optional.empty();
    }

    /** Before JFR is asked anything, since that alone takes heap. */
    public void checkMemory(Entry.Description jvm) throws IOException, InterruptedException, Unavailable {
        AgentRoom.checkHeap(commands, target, NEED);
        if (target instanceof Target.Local local) {
            MemoryRoom.check(MemoryRoom.spareBytes(local.pid()), "JFR", MEMORY_BYTES);
        }
        // In a container, the physical memory that a JVM reports is the limit at which it is killed.
        String limit = jvm.get(Entry.Property.PHYSICAL_MEMORY);
        if (commands instanceof Connection connection && limit.matches("\\d{1,18}")) {
            MemoryRoom.check((double) (Long.parseLong(limit) - Pools.committedBytes(connection)), "JFR", MEMORY_BYTES);
        }
    }

    /** Before each time that JFR writes. A remote JVM's disk cannot be seen. */
    public void checkDisk() throws IOException, Unavailable {
        if (disk.isPresent()) {
            disk.get().check(repository(), "JFR", DISK_BYTES);
        }
    }

    /** It can be named at launch, and changed at any time. Until JFR has one, it says "N/A". */
    private Path repository() throws IOException, Unavailable {
        Optional<String> folder = Descriptions.find(
                        "^Repository path: (.+)",
                        commands.command("JFR.configure").orElse(""))
                .filter(named -> !named.equals("N/A"));
        if (folder.isEmpty()) {
            folder = Descriptions.property(commands, "java.io.tmpdir");
        }
        try {
            return Path.of(folder.orElseThrow(() -> new Unavailable("it does not say where JFR would write")));
        } catch (InvalidPathException e) {
            throw new Unavailable("the folder that JFR would write to cannot be checked");
        }
    }
}
