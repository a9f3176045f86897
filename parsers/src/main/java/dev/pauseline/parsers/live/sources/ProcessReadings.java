package dev.pauseline.parsers.live.sources;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.formats.reports.MemoryFigures;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.reaching.TargetClock;
import java.io.IOException;
import java.lang.management.MemoryUsage;
import java.util.Optional;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;

/**
 * Reads a running JVM's memory beyond its heap, which takes no launch flag and no safepoint. Only the figures of
 * VM.info go any further, since its text holds the command line and the environment.
 */
public final class ProcessReadings {
    private static final ObjectName DIRECT = Connection.name("java.nio:type=BufferPool,name=direct");
    private static final ObjectName THREADING = Connection.name("java.lang:type=Threading");
    private static final ObjectName MEMORY = Connection.name("java.lang:type=Memory");
    private static final ObjectName METASPACE = Connection.name("java.lang:type=MemoryPool,name=Metaspace");

    /** A little under two of the recorder's rounds. */
    private static final double SHORTEST_INTERVAL_SECONDS = 1.9;

    private static final double LONGEST_INTERVAL_SECONDS = 60;
    /** VM.info has a line for each mapping and each region of the heap. At this pace it costs the same for any JVM. */
    private static final double CHARACTERS_A_SECOND = 40_000;

    private final Target target;
    private final DiagnosticCommands commands;
    private final Optional<Connection> connection;
    private final boolean hasInfo;
    private final boolean tracks;
    private final EntryQueue entries;
    private long dueNanos = System.nanoTime();

    public ProcessReadings(
            Target target,
            Entry.Description jvm,
            DiagnosticCommands commands,
            Optional<Connection> connection,
            EntryQueue entries) {
        this.target = target;
        this.commands = commands;
        this.connection = connection;
        this.entries = entries;
        hasInfo = jvm.release() >= MemoryFigures.FIRST_JDK_WITH_INFO;
        tracks = jvm.arguments().stream().anyMatch(argument -> argument.startsWith("-XX:NativeMemoryTracking="));
    }

    public void readIfDue() throws IOException {
        if (System.nanoTime() - dueNanos >= 0) {
            read();
        }
    }

    public void read() throws IOException {
        long began = System.nanoTime();
        String report = report().orElse("");
        Sample<ProcessMemoryField> reading = MemoryFigures.of(report);
        if (connection.isPresent()) {
            addBeans(connection.get(), reading);
        }
        if (target instanceof Target.Local local && LinuxProcess.isLinux()) {
            reading.fillFrom(ofTheKernel(new LinuxProcess(local.pid())));
        }
        double time = connection.isPresent() ? connection.get().uptimeMillis() / 1e3 : TargetClock.uptime(commands);
        entries.addRecorded(new Entry.Reading(time, reading), time);
        double interval = Math.max(
                SHORTEST_INTERVAL_SECONDS, Math.min(LONGEST_INTERVAL_SECONDS, report.length() / CHARACTERS_A_SECOND));
        dueNanos = began + Math.round(interval * 1e9);
    }

    /** VM.info includes the summary of Native Memory Tracking. */
    private Optional<String> report() throws IOException {
        if (hasInfo) {
            return commands.command("VM.info");
        }
        return tracks ? commands.command("VM.native_memory", "summary") : Optional.empty();
    }

    private static void addBeans(Connection jmx, Sample<ProcessMemoryField> reading) throws IOException {
        jmx.find(DIRECT, "MemoryUsed", Long.class)
                .ifPresent(bytes -> reading.set(ProcessMemoryField.DIRECT, (double) bytes));
        jmx.find(THREADING, "ThreadCount", Integer.class)
                .ifPresent(count -> reading.set(ProcessMemoryField.THREAD_COUNT, count));
        addCommitted(jmx, MEMORY, "HeapMemoryUsage", ProcessMemoryField.HEAP, reading);
        addCommitted(jmx, METASPACE, "Usage", ProcessMemoryField.CLASSES, reading);
    }

    private static void addCommitted(
            Connection jmx,
            ObjectName bean,
            String attribute,
            ProcessMemoryField field,
            Sample<ProcessMemoryField> reading)
            throws IOException {
        if (!reading.has(field)) {
            jmx.find(bean, attribute, CompositeData.class)
                    .ifPresent(usage ->
                            reading.set(field, (double) MemoryUsage.from(usage).getCommitted()));
        }
    }

    private static Sample<ProcessMemoryField> ofTheKernel(LinuxProcess process) {
        Sample<ProcessMemoryField> reading = new Sample<>(ProcessMemoryField.class);
        // A process that has just died has no sizes.
        return process.residentBytes() == 0
                ? reading
                : reading.set(ProcessMemoryField.RESIDENT, (double) process.residentBytes())
                        .set(ProcessMemoryField.RESIDENT_FILES, (double) process.residentFileBytes())
                        .set(ProcessMemoryField.THREAD_COUNT, (double) process.threadCount());
    }
}
