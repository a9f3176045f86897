package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.live.guarding.DiskRoom;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.PrivateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A log output that is added to a running JVM with VM.log. Every command names this output alone: VM.log without one
 * reconfigures the JVM's standard output, and its "disable" removes the JVM's own logs.
 */
public final class LogOutput {
    public static final int ARCHIVES = 2;
    private static final int FILE_MEGABYTES = 8;
    public static final int MAX_MEGABYTES = (ARCHIVES + 1) * FILE_MEGABYTES;

    private static final String ROTATION = "output_options=filecount=" + ARCHIVES + ",filesize=" + FILE_MEGABYTES + "M";
    private static final String SELECTORS = "gc*=info,gc+phases=debug,gc+age=trace,safepoint=info";
    private static final Pattern LISTED = Pattern.compile(
            "#\\d+: file=(.*" + PrivateFolder.NAME + "[/\\\\]" + Pattern.quote(PrivateFolder.LOG) + ") ");

    private final PrivateFolder folder;

    /** Makes the folder, and leaves the JVM as it is. */
    LogOutput(long pid) throws Unavailable {
        try {
            // The log must not be what fills the disk, on which a flight recording of its own would end the JVM.
            new DiskRoom(pid).check(PrivateFolder.parentIn(pid), "the log", 2.0 * MAX_MEGABYTES * Limits.MB);
            this.folder = PrivateFolder.create(pid);
        } catch (IOException e) {
            throw new Unavailable("no temporary folder could be made (" + Failures.reason(e) + ")");
        }
    }

    public static String selectors(Entry.Description jvm) {
        return summarisesRemsets(jvm) ? SELECTORS + ",gc+remset=trace" : SELECTORS;
    }

    /** The period can be set only at launch. Without it the remset tag prints bulk, but no summary. */
    public static boolean summarisesRemsets(Entry.Description jvm) {
        return jvm.flags().containsKey("UseG1GC")
                && !jvm.flags().getOrDefault("G1SummarizeRSetStatsPeriod", "0").equals("0");
    }

    /** Removes the outputs and files of Pauselines that were killed, and leaves those of any that still run. */
    public static void removeLeftovers(DiagnosticCommands jvm, long pid) throws IOException {
        Matcher listed = LISTED.matcher(jvm.command("VM.log", "list").orElse(""));
        while (listed.find()) {
            Path folder = Namespaces.asSeenBy(pid, Path.of(listed.group(1)).resolveSibling(""));
            if (PrivateFolder.isAbandoned(folder)) {
                switchOff(jvm, listed.group(1));
                PrivateFolder.deleteIfPossible(folder);
            }
        }
        PrivateFolder.deleteLeftovers(pid);
    }

    Path file() {
        return folder.here(PrivateFolder.LOG);
    }

    /** As the JVM names it. */
    String name() {
        return folder.inJvm(PrivateFolder.LOG);
    }

    public void add(DiagnosticCommands jvm, String selectors) throws IOException, Unavailable {
        // A failure comes back as text, not as an exception.
        String answer = jvm.command(
                        "VM.log", output(name()), ROTATION, "what=" + selectors, "decorators=time,uptime,level,tags")
                .orElseThrow(() -> new Unavailable("the JVM does not allow the command VM.log"));
        if (!Files.exists(file())) {
            throw new Unavailable("the JVM could not open a log file here (" + Failures.oneLine(answer) + ")");
        }
    }

    /** Once this returns, the JVM has written its last line. */
    public void remove(DiagnosticCommands jvm) throws IOException {
        switchOff(jvm, name());
    }

    void deleteFiles() {
        folder.delete();
    }

    void abandon() {
        folder.abandon();
    }

    /** HotSpot deletes a file output that has nothing left to log. */
    private static void switchOff(DiagnosticCommands jvm, String file) throws IOException {
        if (jvm.command("VM.log", output(file), "what=all=off").isEmpty()) {
            throw new IOException("the JVM refused the command VM.log");
        }
    }

    private static String output(String file) {
        return "output=\"file=" + file + "\"";
    }
}
